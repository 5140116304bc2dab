import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnswerMark, FileMarks } from '#core';
import { words } from '../../../words/page.ts';
import { Scroller } from './scroller.tsx';

/** A larger table shows only each file's score. */
const MOST_CELLS = 20_000;

const SIGNS = { right: '✓', longer: '+', wrong: '✕', missing: '–', unknown: '?' };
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
}

/** A row for each file. A wrong answer is a button, and arrow keys go from one to the next. */
export function MarksTable({ rows, levels, focused, choose }: Props): VNode {
  const own = words.marks;
  const root = useRef<HTMLDivElement>(null);
  const shown = rows.length * levels <= MOST_CELLS ? levels : 0;
  const hasNotes = rows.some(({ marks, notes }) => marks.length > 0 && notes.length > 0);
  useLayoutEffect(() => {
    const cell = `[data-row="${focused?.row}"][data-level="${focused?.level}"]`;
    root.current?.querySelector<HTMLElement>(cell)?.focus();
  }, []);
  const move = (event: KeyboardEvent): void => {
    const next = neighbour([...(root.current?.querySelectorAll('button') ?? [])], event);
    if (!next) return;
    event.preventDefault();
    next.focus();
  };

  const cell = (mark: AnswerMark, file: string, row: number, level: number): VNode => {
    const look = lookOf(mark);
    const fault = faultOf(mark);
    if (!fault)
      return (
        <td class={`mark-${look}`} aria-label={own.looks[look]}>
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
    const note = words.sentences({ each: notes.map((note) => words.sentence(note)) });
    return (
      <tr key={file}>
        <th scope="row" class="marks-file" title={file}>
          {file}
        </th>
        {marks.length === 0 ? (
          <td class="marks-note problem" colSpan={1 + shown + Number(hasNotes)}>
            {note}
          </td>
        ) : (
          <>
            <td class="marks-score">{`${right}/${levels}`}</td>
            {marks.slice(0, shown).map((mark, level) => cell(mark, file, row, level))}
            {hasNotes && <td class="marks-note">{note}</td>}
          </>
        )}
      </tr>
    );
  };
  return (
    <>
      <Scroller class="marks-table" label={own.table} ref={root} onKeyDown={move}>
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
              {hasNotes && (
                <th scope="col" class="marks-note">
                  {own.notes}
                </th>
              )}
            </tr>
          </thead>
          <tbody>{rows.map(line)}</tbody>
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

function lookOf({ verdict }: AnswerMark): Look {
  return verdict in SIGNS ? (verdict as Look) : 'wrong';
}

function faultOf({ verdict, message }: AnswerMark): AnswerMark['message'] {
  return verdict === 'right' || verdict === 'unknown' ? undefined : message;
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
