import { Download } from 'lucide';
import type { DistanceTables } from '#core';
import { button, fill, h, setPressed } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { download } from '../../widgets/download.ts';

/** In the core's order. */
const ORIENTATIONS = ['upright', 'across', 'down'] as const;

/** The array that the student's own search should hold, one orientation at a time. */
export function distanceTable({ tables, text }: DistanceTables): HTMLElement {
  const save = button(
    words.debugger.saveDistances,
    () => download('distances.txt', `${text.map(words.phrase).join('\n')}\n`),
    {
      icon: Download,
      class: 'quiet',
    },
  );
  const head = h('div', { class: 'field-head' }, h('h3', {}, words.debugger.distances), save);
  const root = h('div', { class: 'debug-distances' }, head);
  if (!tables) {
    const note = words.debugger.noTable;
    return fill(root, head, h('p', { class: 'muted' }, note));
  }
  const scroller = h('div', {
    class: 'debug-table code',
    role: 'group',
    'aria-label': words.debugger.distanceTable,
    tabindex: 0,
  });
  // Arrow keys scroll the table, and do not step the board.
  scroller.addEventListener('keydown', (event) => event.stopPropagation());
  const caption = h('p', { class: 'muted' });
  const orientations = ORIENTATIONS.map((each) => words.debugger.orientations[each]);
  const choose = (chosen: number): void => {
    for (const [index, tab] of tabs.entries()) setPressed(tab, index === chosen);
    fill(scroller, table(tables[chosen] ?? []));
    fill(
      caption,
      words.sentences({ each: [orientations[chosen]?.caption ?? '', words.debugger.numbering] }),
    );
  };
  const tabs = orientations.map(({ name }, index) =>
    button(name, () => choose(index), { class: 'grow' }),
  );
  // It opens on the table that holds the start.
  choose(tables.findIndex((rows) => rows.flat().includes(0)));
  return fill(root, head, h('div', { class: 'row' }, ...tabs), scroller, caption);
}

function table(rows: number[][]): HTMLElement {
  const heading = (scope: string, index: number): HTMLElement =>
    h('th', { scope }, String(index + 1));
  const cell = (moves: number): HTMLElement =>
    moves < 0 ? h('td', {}, '·') : h('td', { class: 'reached' }, String(moves));
  const columns = (rows[0] ?? []).map((_, index) => heading('col', index));
  const body = rows.map((row, index) => h('tr', {}, heading('row', index), ...row.map(cell)));
  return h('table', {}, h('thead', {}, h('tr', {}, h('td'), ...columns)), h('tbody', {}, ...body));
}
