// The sections of levels that come in order: our packs, and the open file.

import { Layers, Play, Trophy } from 'lucide';
import type { LevelData, PuzzleName } from '#core';
import { button, type Child, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { wasmEngine } from '../../effects/wasm-engine.ts';
import { levelOfTheDay } from '../../jobs/new-levels.ts';
import { packName } from '../../levels/pack-text.ts';
import type { Content } from '../../state/document.ts';
import { PACKS } from '../../state/our-packs.ts';
import { wholeLevels } from '../../state/selectors.ts';
import { shownTitle, translated } from '../../state/titles.ts';
import { canBeScored, scoresOf } from '../../storage/scores.ts';
import { card, cards, type GalleryContext } from './cards.ts';
import { openResults, tally } from './results.ts';

/** The level of the day, and then the pack. */
export async function packSection(gallery: GalleryContext, puzzle: PuzzleName): Promise<Child[]> {
  const pack = PACKS[puzzle] ?? { input: '' };
  const { store } = gallery.app;
  const [today, { levels }] = await Promise.all([levelOfTheDay(puzzle), wasmEngine.read(pack)]);
  const daily = card(gallery, {
    text: today,
    name: words.gallery.daily,
    current: today === store.state.shown?.level.text,
    open: () => gallery.play({ input: today }),
  });
  daily.classList.add('daily');
  return [
    packHead(gallery, pack, levels),
    cards(levels.length + 1, (at) => (at === 0 ? daily : numbered(gallery, pack, levels, at - 1))),
  ];
}

export function fileSection(gallery: GalleryContext): Child[] {
  const { document, reading } = gallery.app.store.state;
  // A card opens the level of its number, so they end at the first bad one.
  const [firstBad] = reading.bad.keys();
  const levels = wholeLevels(reading).slice(0, firstBad);
  return [
    packHead(gallery, document, levels),
    cards(levels.length, (at) => numbered(gallery, document, levels, at), document.index),
  ];
}

/** The name, the progress, and the way on. */
function packHead(
  gallery: GalleryContext,
  content: Content,
  levels: readonly LevelData[],
): HTMLElement {
  const { app } = gallery;
  const name = packName(levels) ?? content.name ?? words.gallery.openText;
  const scores = canBeScored(levels) ? scoresOf(app.saved, levels) : undefined;
  const [next, hasWon] = [scores?.indexOf(undefined) ?? -1, scores?.some(Boolean)];
  const instead = (open: () => void) => (): void => {
    gallery.close();
    open();
  };
  const arrange = instead(() => app.open.maker('open'));
  const results = instead(() => openResults(app.saved, name, levels));
  const play = (): void => playLevel(gallery, content, next);
  const progress = scores ? tally(scores) : words.common.levels({ levels: levels.length });
  return h(
    'div',
    { class: 'pack-head' },
    h(
      'div',
      {},
      h('h3', {}, translated(name, levels[0])),
      ' ',
      h('p', { class: 'muted' }, progress),
    ),
    h(
      'div',
      { class: 'row' },
      isOpen(gallery, content) &&
        button(words.gallery.arrange, arrange, { icon: Layers, class: 'quiet' }),
      hasWon && button(words.gallery.results, results, { icon: Trophy }),
      next >= 0 &&
        button(hasWon ? words.gallery.resume : words.gallery.begin, play, {
          icon: Play,
          class: 'primary',
        }),
    ),
  );
}

function isOpen({ app }: GalleryContext, content: Content): boolean {
  const { document } = app.store.state;
  return content.input === document.input || (!!content.pack && content.pack === document.pack);
}

/** Of the open document a level is chosen, and any other is opened at it. */
function playLevel(gallery: GalleryContext, content: Content, index: number): void {
  if (!isOpen(gallery, content)) {
    gallery.play({ ...content, index });
    return;
  }
  gallery.close();
  gallery.app.store.dispatch({ type: 'levelChosen', index, play: true });
}

function numbered(
  gallery: GalleryContext,
  content: Content,
  levels: readonly LevelData[],
  index: number,
): HTMLElement {
  const { text } = levels[index] as LevelData;
  const title = shownTitle({ text });
  return card(gallery, {
    text,
    ...(title
      ? { name: title, tag: String(index + 1) }
      : { name: words.common.level({ number: index + 1 }) }),
    current: isOpen(gallery, content) && gallery.app.store.state.document.index === index,
    open: () => playLevel(gallery, content, index),
  });
}
