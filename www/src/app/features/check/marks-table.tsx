import { Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnswerMark, FileMarks } from '#core';
import { words } from '../../../words/page.ts';
import { IconButton, Scroller } from '../../widgets/controls.tsx';

/** A larger table shows only each file's score. */
const MOST_CELLS = 20_000;

const SIGNS = {
  right: '✓',
  longer: '+',
  'count-only': '#',
  wrong: '✕',
  missing: '–',
  unknown: '?',
  'needs-look': '!',
};
type Look = keyof typeof SIGNS;

export interface CellPlace {
  row: number;
  level: number;
}

interface Props {
  rows: FileMarks[];
  levels: number;
  /** The cell that has the focus at first. */
  focused: CellPlace | undefined;
  choose(place: CellPlace): void;
  remove(file: string): void;
}

/** A row for each file. A wrong answer is a button, and arrow keys go from one to the next. */
export function MarksTable({ rows, levels, focused, choose, remove }: Props): VNode {
  const own = words.marks;
  const root = useRef<HTMLDivElement>(null);
  const shown = rows.length * levels <= MOST_CELLS ? levels : 0;
  const folder = commonFolder(rows.map(({ file }) => file));
  useLayoutEffect(() => {
    const cell = `[data-row="${focused?.row}"][data-level="${focused?.level}"]`;
    root.current?.querySelector<HTMLElement>(cell)?.focus();
  }, []);
  const move = (event: KeyboardEvent): void => {
    const buttons = root.current?.querySelectorAll<HTMLElement>('[data-level]') ?? [];
    const next = neighbour([...buttons], event);
    if (!next) return;
    event.preventDefault();
    next.focus();
  };

  const cell = (mark: AnswerMark, file: string, row: number, level: number): VNode => {
    const look = lookOf(mark);
    const fault = faultOf(mark);
    if (!fault)
      return (
        <td
          class={`mark-${look}`}
          aria-label={own.looks[look]}
          title={mark.message && words.sentence(mark.message)}
        >
          {SIGNS[look]}
        </td>
      );
    const title = own.cell({ file, level: level + 1, fault: words.sentence(fault) });
    const button = { title, 'aria-label': title, 'data-row': row, 'data-level': level };
    return (
      <td class={`mark-${look}`}>
        <button type="button" tabIndex={-1} {...button} onClick={() => choose({ row, level })}>
          {SIGNS[look]}
        </button>
      </td>
    );
  };
  const line = ({ file, right, marks, notes }: FileMarks, row: number): VNode => {
    const each = notes.map((note) => words.sentence(note));
    const note = (
      <td class={`marks-note ${right === undefined ? 'problem' : ''}`} colSpan={1 + shown}>
        <p>{words.sentences({ each })}</p>
      </td>
    );
    const verdicts = (
      <>
        <td class="marks-score">{`${right ?? '?'}/${levels}`}</td>
        {marks.slice(0, shown).map((mark, level) => cell(mark, file, row, level))}
      </>
    );
    // What is wrong with a file as a whole is read before its single answers.
    const rowSpan = Number(notes.length > 0) + Number(marks.length > 0);
    return (
      <tbody key={file}>
        <tr>
          <th scope="row" rowSpan={rowSpan} class="marks-file" title={file}>
            {file.slice(folder.length)}
          </th>
          {notes.length > 0 ? note : verdicts}
          <td rowSpan={rowSpan} class="marks-remove">
            <IconButton label={own.remove({ file })} icon={Trash2} onPress={() => remove(file)} />
          </td>
        </tr>
        {rowSpan > 1 && <tr>{verdicts}</tr>}
      </tbody>
    );
  };
  return (
    <>
      <Scroller class="marks-table framed" label={own.table} ref={root} onKeyDown={move}>
        <table>
          <thead>
            <tr>
              <th scope="col" class="marks-file">
                {own.file}
              </th>
              <th scope="col">{own.score}</th>
              {Array.from({ length: shown }, (_, index) => (
                <th scope="col">{index + 1}</th>
              ))}
              <td />
            </tr>
          </thead>
          {rows.map(line)}
        </table>
      </Scroller>
      {shown > 0 ? (
        <Key marks={rows.flatMap(({ marks }) => marks)} />
      ) : (
        <p class="muted">{own.onlyScores}</p>
      )}
    </>
  );
}

/** What the signs of these marks mean. */
function Key({ marks }: { marks: AnswerMark[] }): VNode {
  const used = new Set(marks.map(lookOf));
  const looks = (Object.keys(SIGNS) as Look[]).filter((look) => used.has(look));
  return (
    <>
      <ul class="marks-key">
        {looks.map((look) => (
          <li key={look}>
            <span class={`mark-${look}`}>{SIGNS[look]}</span>
            {words.marks.looks[look]}
          </li>
        ))}
      </ul>
      {marks.some(faultOf) && <p class="muted">{words.marks.hint}</p>}
    </>
  );
}

/** What all the paths begin with, which tells none from another. */
function commonFolder(paths: string[]): string {
  let folder = paths[0]?.replace(/[^/]*$/, '') ?? '';
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
  return folder;
}

function lookOf({ verdict }: AnswerMark): Look {
  return verdict in SIGNS ? (verdict as Look) : 'wrong';
}

function faultOf({ verdict, message }: AnswerMark): AnswerMark['message'] {
  return ['right', 'unknown', 'needs-look'].includes(verdict) ? undefined : message;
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
  const { level } = (target as HTMLElement).dataset;
  return onward.find(({ dataset }) => dataset.level === level);
}
