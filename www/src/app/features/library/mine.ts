// The section of the user's own work.

import { Bookmark, Check, Pencil, Trash2, Undo2 } from 'lucide';
import { excerpt } from '#core';
import { toBytes } from '../../../engine/entries.ts';
import { keyName } from '../../../player/keys.ts';
import { lengthOf } from '../../../player/letters.ts';
import { button, type Child, fill, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { wasmEngine } from '../../effects/wasm-engine.ts';
import { titleOf } from '../../levels/level-text.ts';
import { nameInText } from '../../levels/pack-text.ts';
import { savedLevelId } from '../../state/selectors.ts';
import { shownTitle } from '../../state/titles.ts';
import { renameLevel } from '../../storage/levels.ts';
import { openedPacks } from '../../storage/packs.ts';
import type { Records } from '../../storage/records.ts';
import { backupRow } from './backup-row.ts';
import { card, cards, type GalleryContext, heading } from './cards.ts';
import { saveAndTell } from './save-level.ts';

const TOOL = { bare: true, class: 'quiet' };

type Listed = 'level' | 'draft' | 'game';
type MakeCard<K extends Listed> = (
  gallery: GalleryContext,
  id: string,
  record: Records[K],
) => HTMLElement;

export function mySection(gallery: GalleryContext): Child[] {
  const { store, saved } = gallery.app;
  const save = (): void => {
    void saveAndTell(gallery.app);
    gallery.refresh();
  };
  const isSaved = saved.records.get('level', savedLevelId(store.state) ?? '');
  const empty = (text: string): HTMLElement => h('p', { class: 'empty' }, text);
  const games = newestFirst(gallery, 'game', gameCard, ({ level }) => level !== undefined);
  return [
    heading(
      words.gallery.myLevels,
      button(isSaved ? words.gallery.updateOpen : words.gallery.saveOpen, save, { icon: Bookmark }),
    ),
    newestFirst(gallery, 'level', levelCard) ?? empty(words.gallery.noLevels),
    heading(words.gallery.drafts),
    newestFirst(gallery, 'draft', draftCard) ?? empty(words.gallery.noDrafts),
    games && heading(words.gallery.games),
    games,
    backupRow(gallery),
  ];
}

function newestFirst<K extends Listed>(
  gallery: GalleryContext,
  kind: K,
  make: MakeCard<K>,
  isListed: (record: Records[K]) => boolean = () => true,
): HTMLElement | undefined {
  const all = gallery.app.saved.records.all(kind).filter(([, record]) => isListed(record));
  all.sort(([, a], [, b]) => (b.time ?? 0) - (a.time ?? 0));
  if (all.length === 0) return undefined;
  return cards(all.length, (index) => make(gallery, ...(all[index] as (typeof all)[number])));
}

const levelCard: MakeCard<'level'> = (gallery, id, level) => {
  const { saved } = gallery.app;
  const { text } = level;
  const open = (): void => gallery.play({ input: text, savedAs: { id, index: 0, count: 1 } });
  const rename = (): void =>
    askName(item, titleOf(text) ?? '', (name) => {
      if (name !== undefined) renameLevel(saved, id, name);
      replace(item, levelCard(gallery, id, saved.records.get('level', id) ?? level));
    });
  const item: HTMLElement = card(
    gallery,
    { text, name: shownTitle({ text }) ?? words.common.untitled, open },
    button(words.commands.retitle, rename, { ...TOOL, icon: Pencil }),
    deleteButton(gallery, 'level', id, levelCard),
  );
  return item;
};

const draftCard: MakeCard<'draft'> = (
  gallery,
  id,
  { text: whole, from, drawn, index = 0, time, name, size },
) => {
  const open = (): void => {
    gallery.close();
    gallery.app.store.dispatch({ type: 'draftChosen', id });
  };
  // Of several levels, the card is of the one that was being worked on.
  const level = drawn?.find((grid) => grid.index === index)?.after;
  const text = size
    ? words.common.size({ bytes: size })
    : (level ?? excerpt(toBytes(whole), from, index)?.text ?? whole);
  const note = words.gallery.when({ time });
  const ownName = [nameInText(whole), shownTitle({ text })?.trim()].filter(Boolean).join(': ');
  const about = {
    text,
    name: ownName || name || words.gallery.draft,
    note,
    open,
  };
  return card(gallery, about, deleteButton(gallery, 'draft', id, draftCard));
};

const gameCard: MakeCard<'game'> = (gallery, id, { level: text = '', moves, won }) => {
  const open = async (): Promise<void> => {
    const pack = await wasmEngine.findInPacks(text, await openedPacks(gallery.app.saved));
    gallery.play(pack?.content ?? { input: text }, id);
  };
  const note = (won ? words.common.wonIn : words.gallery.soFar)({ moves: lengthOf(moves) });
  const about = { text, name: shownTitle({ text }) ?? words.common.untitled, note, open };
  return card(gallery, about, deleteButton(gallery, 'game', id, gameCard));
};

function replace(item: Element, next: HTMLElement): void {
  item.replaceWith(next);
  next.querySelector('button')?.focus();
}

/** Deletes a record, and leaves a way back in its card's place. */
function deleteButton<K extends Listed>(
  gallery: GalleryContext,
  kind: K,
  id: string,
  make: MakeCard<K>,
): HTMLElement {
  const { records, files } = gallery.app.saved;
  const discard = (): void => {
    const [item, record] = [root.closest('li') as HTMLElement, records.get(kind, id)];
    if (!record) {
      item.remove();
      return;
    }
    records.remove(kind, id);
    // A large draft's text goes only once Undo is no longer offered.
    const file = 'file' in record ? record.file : undefined;
    gallery.closed.addEventListener(
      'abort',
      () => file && !records.get(kind, id) && files.remove(file),
    );
    const restore = (): void => {
      records.set(kind, id, record);
      replace(item, make(gallery, id, record));
    };
    const undo = button(words.commands.undo, restore, { icon: Undo2 });
    fill(item, h('div', { class: 'empty deleted' }, words.common.deleted, undo));
    undo.focus();
  };
  const root = button(words.commands.remove, discard, { ...TOOL, icon: Trash2 });
  return root;
}

/** `done` gets no name on Escape. */
function askName(item: HTMLElement, name: string, done: (name?: string) => void): void {
  const field = h('input', {
    type: 'text',
    value: name,
    'aria-label': words.gallery.name,
    maxlength: 200,
  });
  const keep = button(words.gallery.keepName, () => done(field.value), { ...TOOL, icon: Check });
  field.addEventListener('keydown', (event) => {
    const key = keyName(event);
    if (key !== 'Enter' && key !== 'Escape') return;
    event.preventDefault();
    done(key === 'Enter' ? field.value : undefined);
  });
  item.querySelector('.card-tools')?.replaceWith(h('div', { class: 'card-rename' }, field, keep));
  field.focus();
  field.select();
}
