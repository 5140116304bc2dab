// The cards of other people's packs, which stay once they have been opened.

import { Trash2, Undo2 } from 'lucide';
import { button, type Child, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { wasmEngine } from '../../effects/wasm-engine.ts';
import { nameOf } from '../../levels/pack-text.ts';
import type { Content } from '../../state/document.ts';
import { PACKS } from '../../state/our-packs.ts';
import { forgetPack, openedPacks } from '../../storage/packs.ts';
import { canBeScored, scoresOf } from '../../storage/scores.ts';
import { card, cards, type GalleryContext, heading } from './cards.ts';
import { tally } from './results.ts';

export async function openedPacksSection(gallery: GalleryContext): Promise<Child[]> {
  const all = await openedPacks(gallery.app.saved);
  const others = all.filter(({ pack = '' }) => !Object.hasOwn(PACKS, pack));
  const items = await Promise.all(others.map((pack) => packCard(gallery, pack)));
  if (items.length === 0) return [];
  return [
    heading(words.gallery.packs),
    cards(items.length, (index) => items[index] as HTMLElement),
  ];
}

async function packCard(gallery: GalleryContext, content: Content): Promise<HTMLElement> {
  const { saved } = gallery.app;
  const { levels } = await wasmEngine.read(content);
  const scores = canBeScored(levels) ? scoresOf(saved, levels) : undefined;
  const index = Math.max(0, scores?.indexOf(undefined) ?? 0);
  const forget = (): void => {
    const restore = forgetPack(saved, content.pack ?? '', gallery.closed);
    const undo = button(words.commands.undo, () => bringBack(restore, gap), { icon: Undo2 });
    const gap = h(
      'li',
      { class: 'card' },
      h('div', { class: 'empty deleted' }, words.common.deleted, undo),
    );
    item.replaceWith(gap);
    undo.focus();
  };
  const bringBack = (restore: () => void, gap: HTMLElement): void => {
    restore();
    gap.replaceWith(item);
    item.querySelector('button')?.focus();
  };
  const item = card(
    gallery,
    {
      text: levels[index]?.text ?? '',
      name: nameOf(levels, content.name),
      note: scores ? tally(scores) : words.common.levels({ levels: levels.length }),
      open: () => gallery.play({ ...content, index }),
    },
    button(words.commands.remove, forget, { bare: true, class: 'quiet', icon: Trash2 }),
  );
  return item;
}
