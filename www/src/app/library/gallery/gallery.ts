import type { PuzzleName } from '#core';
import { loadCore } from '../../../engine/wasm.ts';
import { button, type Child, fill, h } from '../../../ui/dom.ts';
import type { App } from '../../app.ts';
import { openDialog } from '../../dialog.ts';
import { play } from '../play.ts';
import { Maker } from './maker.ts';
import { myShelf } from './mine.ts';
import { fileShelf, PACKS, packShelf } from './packs.ts';
import type { Showroom } from './shelf.ts';
import { Thumbnails } from './thumbnails.ts';

type ShelfName = PuzzleName | 'file' | 'mine';

const LABELS: Record<ShelfName, string> = {
  bloxorz: 'Bloxorz',
  walls: 'Mazes',
  file: 'This file',
  mine: 'Mine',
};

/** The sheet from which a level is chosen. It opens on the shelf of the level that is shown. */
export function openGallery(app: App): void {
  const { levels, document: open, shown } = app.workspace;
  const hasFile =
    levels.length > 1 && !Object.values(PACKS).some(({ input }) => input === open.input);
  const names = (Object.keys(LABELS) as ShelfName[]).filter((name) => name !== 'file' || hasFile);
  const tabs = names.map((name) => button(LABELS[name], () => void show(name), { class: 'quiet' }));
  const shelf = h('div', { class: 'shelf' });
  const maker = new Maker((input) => choose({ input }));
  const dialog = openDialog(
    'Levels',
    'gallery',
    h('div', { class: 'shelves' }, ...tabs),
    shelf,
    maker.root,
  );
  let chosen: ShelfName = hasFile ? 'file' : (shown?.puzzle ?? 'bloxorz');
  let thumbnails: Thumbnails | undefined;

  const close = (): void => dialog.close();
  const choose: Showroom['choose'] = (document, index) => {
    close();
    void play(app, document, index);
  };

  const draw = async (): Promise<void> => {
    thumbnails?.dispose();
    const own = new Thumbnails(app.player.root);
    thumbnails = own;
    const room = { app, thumbnails: own, choose, close, refresh: () => void draw() };
    const content = await stock(room, chosen).catch((error: Error) => [
      h('p', { class: 'problem' }, error.message),
    ]);
    if (thumbnails !== own) return;
    const hadFocus = shelf.matches(':focus-within');
    fill(shelf, ...content);
    if (hadFocus) shelf.querySelector('button')?.focus({ preventScroll: true });
  };

  const show = async (name: ShelfName): Promise<void> => {
    chosen = name;
    for (const [at, tab] of tabs.entries())
      tab.setAttribute('aria-pressed', String(names[at] === name));
    if (name === 'bloxorz' || name === 'walls') maker.puzzle = name;
    await draw();
    shelf.scrollTop = 0;
    shelf.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  };

  const watching = new AbortController();
  const { signal } = watching;
  const themes = new MutationObserver(() => void draw());
  themes.observe(app.board, { attributeFilter: ['data-dark'] });
  // Another tab's work appears, unless that would take away an undo or a name being typed.
  addEventListener('storage', () => shelf.querySelector('.deleted, .card-rename') ?? draw(), {
    signal,
  });
  dialog.addEventListener('close', () => {
    watching.abort();
    themes.disconnect();
    thumbnails?.dispose();
  });
  tabs[names.indexOf(chosen)]?.focus();
  void show(chosen);
}

async function stock(room: Showroom, name: ShelfName): Promise<Child[]> {
  await loadCore();
  if (name === 'mine') return myShelf(room);
  return name === 'file' ? fileShelf(room) : packShelf(room, name);
}
