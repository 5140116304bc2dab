import type { AnswerMark, FileMarks } from '#core';
import { h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';

/** A larger table shows only each file's score. */
const MOST_CELLS = 20_000;

const SIGNS = { right: '✓', longer: '+', wrong: '✕', missing: '–', unknown: '?' };
type Look = keyof typeof SIGNS;

export interface CellPlace {
  row: number;
  level: number;
}

export function hasCells(rows: FileMarks[], levels: number): boolean {
  return rows.length * levels <= MOST_CELLS;
}

/** A row for each file. A wrong answer is a button, and arrow keys go from one to the next. */
export function marksTable(
  rows: FileMarks[],
  levels: number,
  choose: (place: CellPlace) => void,
): HTMLElement {
  const { marks: own } = words;
  const shown = hasCells(rows, levels) ? levels : 0;
  const hasNotes = rows.some(({ marks, notes }) => marks.length > 0 && notes.length > 0);
  const heading = (text: string, name = ''): HTMLElement =>
    h('th', { scope: 'col', class: name }, text);
  const head = h(
    'tr',
    {},
    heading(own.file, 'marks-file'),
    heading(own.score),
    ...Array.from({ length: shown }, (_, index) => heading(String(index + 1))),
    hasNotes && heading(own.notes, 'marks-note'),
  );
  const body = rows.map(({ file, right, marks, notes }, row) => {
    const name = h('th', { scope: 'row', class: 'marks-file', title: file }, file);
    const note = words.sentences({ each: notes.map((note) => words.sentence(note)) });
    if (marks.length === 0) {
      const colspan = 1 + shown + Number(hasNotes);
      return h('tr', {}, name, h('td', { class: 'marks-note problem', colspan }, note));
    }
    return h(
      'tr',
      {},
      name,
      h('td', { class: 'marks-score' }, `${right}/${levels}`),
      ...marks.slice(0, shown).map((mark, level) => cell(mark, file, { row, level })),
      hasNotes && h('td', { class: 'marks-note' }, note),
    );
  });
  const table = h('table', {}, h('thead', {}, head), h('tbody', {}, ...body));
  const root = h(
    'div',
    { class: 'marks-table', role: 'group', 'aria-label': own.table, tabindex: 0 },
    table,
  );
  root.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) choose(placeOf(target));
  });
  root.addEventListener('keydown', (event) => {
    const next = neighbour([...root.querySelectorAll('button')], event);
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
  return root;
}

export function focusCell(table: HTMLElement, { row, level }: CellPlace): void {
  table.querySelector<HTMLElement>(`[data-row="${row}"][data-level="${level}"]`)?.focus();
}

/** What the signs in these rows mean. */
export function marksKey(rows: FileMarks[]): HTMLElement {
  const used = new Set(rows.flatMap(({ marks }) => marks.map(lookOf)));
  const looks = (Object.keys(SIGNS) as Look[]).filter((look) => used.has(look));
  const entry = (look: Look): HTMLElement =>
    h('li', {}, h('span', { class: `mark-${look}` }, SIGNS[look]), words.marks.looks[look]);
  return h('ul', { class: 'marks-key' }, ...looks.map(entry));
}

function lookOf({ verdict }: AnswerMark): Look {
  return verdict in SIGNS ? (verdict as Look) : 'wrong';
}

function cell(mark: AnswerMark, file: string, { row, level }: CellPlace): HTMLElement {
  const look = lookOf(mark);
  if (look === 'right' || look === 'unknown' || !mark.message)
    return h('td', { class: `mark-${look}`, 'aria-label': words.marks.looks[look] }, SIGNS[look]);
  const title = words.marks.cell({ file, level: level + 1, fault: words.sentence(mark.message) });
  const place = { 'data-row': row, 'data-level': level };
  const attributes = { type: 'button', title, 'aria-label': title, tabindex: -1, ...place };
  return h('td', { class: `mark-${look}` }, h('button', attributes, SIGNS[look]));
}

function placeOf({ dataset }: HTMLElement): CellPlace {
  return { row: Number(dataset.row), level: Number(dataset.level) };
}

function neighbour(
  buttons: HTMLElement[],
  { key, target }: KeyboardEvent,
): HTMLElement | undefined {
  const at = buttons.indexOf(target as HTMLElement);
  if (!key.startsWith('Arrow')) return undefined;
  if (at < 0) return buttons[0];
  const onward = ['ArrowRight', 'ArrowDown'].includes(key)
    ? buttons.slice(at + 1)
    : buttons.slice(0, at).reverse();
  if (key === 'ArrowLeft' || key === 'ArrowRight') return onward[0];
  const { level } = placeOf(target as HTMLElement);
  return onward.find((button) => placeOf(button).level === level);
}
