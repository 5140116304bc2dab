import { Check, ChevronLeft, ChevronRight, Star } from 'lucide';
import { button, type Child, enable, fill, h, icon } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { contentKey } from '../../levels/level-text.ts';
import type { Content } from '../../state/document.ts';
import { gamesOf } from '../../storage/games.ts';
import type { Saved } from '../../storage/saved.ts';
import type { Thumbnails } from '../../widgets/thumbnails.ts';

const PAGE_SIZE = 60;

/** What a section of the gallery is given. */
export interface GalleryContext {
  app: App;
  thumbnails: Thumbnails;
  /** Closes the gallery, and plays a level, going on with an attempt if one is named. */
  play(content: Content, attempt?: string): void;
  close(): void;
  closed: AbortSignal;
  /** Draws the section again from what is saved. */
  refresh(): void;
}

export interface Card {
  text: string;
  name: string;
  /** Its place in a pack. */
  tag?: string;
  /** In place of the score. */
  note?: string;
  current?: boolean;
  open(): void;
}

export function card(
  { thumbnails, app }: GalleryContext,
  about: Card,
  ...tools: Child[]
): HTMLElement {
  const { text, name, tag, note, current, open } = about;
  const face = h(
    'button',
    { type: 'button', class: 'card-face', 'aria-current': current && 'true' },
    thumbnails.of(text),
    tag && h('span', { class: 'card-tag' }, tag),
    ' ',
    h('span', { class: 'card-name' }, name),
    ' ',
    note ? h('span', { class: 'card-note' }, note) : score(app.saved, text),
  );
  face.addEventListener('click', open);
  const extras = tools.length > 0 && h('div', { class: 'card-tools' }, ...tools);
  return h('li', { class: 'card' }, face, extras);
}

function score(saved: Saved, text: string): HTMLElement {
  const key = contentKey(text);
  const best = saved.records.get('best', key);
  const isBegun = gamesOf(saved, key).some(({ won }) => !won);
  if (!best)
    return h(
      'span',
      { class: 'card-note' },
      isBegun ? words.gallery.inProgress : words.gallery.notWon,
    );
  const length = { moves: best.length };
  const note = words.gallery[best.perfect ? 'perfect' : 'best'](length);
  const tone = best.perfect ? 'perfect' : 'won';
  return h('span', { class: `card-note ${tone}` }, icon(best.perfect ? Star : Check), note);
}

/** Any number of cards. Only one page of them exists, at first the one that holds `first`. */
export function cards(total: number, make: (index: number) => HTMLElement, first = 0): HTMLElement {
  const list = h('ul', { class: 'cards' });
  const pages = Math.ceil(total / PAGE_SIZE);
  const number = h('input', {
    type: 'number',
    min: 1,
    max: pages,
    'aria-label': words.gallery.page,
  });
  const quiet = { bare: true, class: 'quiet' };
  const back = button(words.gallery.previousPage, () => show(page - 1), {
    ...quiet,
    icon: ChevronLeft,
  });
  const on = button(words.gallery.nextPage, () => show(page + 1), { ...quiet, icon: ChevronRight });
  let page = 0;

  const show = (wanted: number): void => {
    page = Math.max(0, Math.min(Math.trunc(wanted) || 0, pages - 1));
    number.value = String(page + 1);
    enable(back, page > 0);
    enable(on, page < pages - 1);
    const length = Math.min(PAGE_SIZE, total - page * PAGE_SIZE);
    fill(list, ...Array.from({ length }, (_, offset) => make(page * PAGE_SIZE + offset)));
  };
  number.addEventListener('change', () => show(number.valueAsNumber - 1));
  show(first / PAGE_SIZE);
  const pager =
    pages > 1 &&
    h(
      'div',
      { class: 'row pager' },
      back,
      words.gallery.page,
      number,
      words.gallery.ofPages({ pages }),
      on,
    );
  return h('div', {}, pager, list);
}

export function heading(title: string, ...beside: Child[]): HTMLElement {
  return h('div', { class: 'gallery-head' }, h('h3', {}, title), ...beside);
}
