import { LayoutGrid } from 'lucide';
import type { LevelData } from '#core';
import { button, fill, h, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { contentKey } from '../../levels/level-text.ts';
import type { State } from '../../state/state.ts';

/** Of a longer file, only the place in it is told. */
const MOST_LEVELS = 100;
const MOST_CHARACTERS = 1 << 20;

/** How many of a pack's levels are won, with a mark for each. */
export function packProgress(app: App): HTMLElement {
  const { store, saved } = app;
  const place = h('strong');
  const tally = h('span', { class: 'muted' });
  const marks = h('div', { class: 'marks', 'aria-hidden': 'true' });
  const all = button(words.playing.allLevels, () => app.open.levels(), { icon: LayoutGrid });
  const head = h('div', { class: 'row spread' }, h('p', {}, place, ' ', tally), all);
  const root = h('div', { class: 'pack-progress' }, head, marks);

  const standing = ({ text }: LevelData): string => {
    const best = saved.records.get('best', contentKey(text));
    return best ? `won ${best.perfect ? 'perfect' : ''}` : '';
  };
  const draw = ({ mode, reading: { levels }, document: { index, input } }: State): void => {
    root.hidden = mode !== 'play' || levels.length < 2;
    if (root.hidden) return;
    const isSmall = levels.length <= MOST_LEVELS && input.length <= MOST_CHARACTERS;
    const standings = isSmall ? levels.map((level) => (level ? standing(level) : '')) : [];
    setText(place, words.playing.place({ number: index + 1, levels: levels.length }));
    setText(tally, isSmall ? words.playing.tally({ won: standings.filter(Boolean).length }) : '');
    const mark = (name: string, at: number): Node =>
      h('span', { class: `${name} ${at === index ? 'current' : ''}` });
    fill(marks, ...standings.map(mark));
  };
  // The score is saved by an effect, which hears of a win after the views do.
  const redraw = (): void => queueMicrotask(() => draw(store.state));
  store.watch(({ start }) => start, redraw);
  store.watch(({ reading }) => reading, redraw);
  store.watch(({ attempt }) => attempt?.won, redraw);
  addEventListener('storage', redraw, { signal: app.signal });
  return root;
}
