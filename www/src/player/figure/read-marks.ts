// Reads a writer's marks, from objects or from lines of text.

import type { Cell } from '../../engine/types.ts';
import type { FrameMark } from '../../paint/frame.ts';
import { ACROSS, ALONG, CUBES, UPRIGHT, WALKER } from '../../paint/poses.ts';
import { colourNamed } from '../../paint/theme.ts';
import type { Mark } from './types.ts';

const LINE =
  /^(?:(upright|lying|cubes|walker)\s+)?(\d+[,，]\d+(?:\s+\d+[,，]\d+)*)(?:\s+colou?r=([^\s(]+(?:\(.*?\))?))?(?:\s+(.*))?$/;
/** A label may hold a semicolon, unless a mark follows it. */
const BETWEEN_MARKS = /\n|[;；](?=\s*(?:(?:[a-z]+\s+)?\d+[,，]\d|$))/;

/** A reader's search sets the same colours again at each step, and converting them is slow. */
const colours = new Map<string, FrameMark['colour'] | undefined>();
const MOST_COLOURS = 50_000;

export const markLines = (text: string | null): string[] =>
  (text ?? '')
    .split(BETWEEN_MARKS)
    .map((line) => line.trim())
    .filter(Boolean);

/** The marks of a line such as `2,3 colour=red Here`. There are none if it is bad. */
export function readLine(line: string): Mark[] {
  const [, pose, places, colour, label] = LINE.exec(line) ?? [];
  if (!places) return [];
  const cells = places.split(/\s+/).map((place) => {
    const [row, column] = place.split(/[,，]/).map(Number);
    return { row, column } as Cell;
  });
  const look = { ...(label && { label }), ...(colour && { colour }) };
  const marks = (pose ? [{ position: { pose, cells } }] : cells).map(
    (place) => ({ ...place, ...look }) as Mark,
  );
  try {
    return placeMarks(marks) && marks;
  } catch {
    return [];
  }
}

/** As they are drawn. A bad one is an error that names it. */
export function placeMarks(marks: readonly Mark[]): FrameMark[] {
  if (colours.size > MOST_COLOURS) colours.clear();
  const placed: FrameMark[] = [];
  for (const [index, mark] of marks.entries()) {
    const fault = (what: string) => new TypeError(`marks[${index}] ${what}`);
    const { position, colour: name = 'accent', label } = Object(mark);
    const cells: Cell[] = position ? position.cells : [mark];
    const token = position ? tokenOf(position.pose, cells) : undefined;
    if (token === null || !cells.every(isCell))
      throw fault('must be { row, column } in whole numbers, or { position }');
    if ('color' in mark) throw fault("has 'color', which is spelt 'colour' here");
    if (!colours.has(name)) colours.set(name, colourNamed(name));
    const colour = colours.get(name);
    if (!colour) throw fault(`has '${name}', which is not a colour`);
    const place = (first: Cell, last: Cell) =>
      placed.push({
        x: first.column + last.column - 1,
        y: first.row + last.row - 1,
        token,
        colour,
        label: String(label ?? ''),
      });
    if (token === CUBES) for (const cell of cells) place(cell, cell);
    else place(cells[0] as Cell, cells.at(-1) as Cell);
  }
  return placed;
}

const isCell = (cell: Cell | undefined): boolean =>
  Number.isInteger(cell?.row) && Number.isInteger(cell?.column);

/** Null if no piece has this pose on these cells. */
function tokenOf(pose: string, cells: Cell[] | undefined): number | null {
  const [a, b] = cells ?? [];
  if (cells?.length === 1) return pose === 'upright' ? UPRIGHT : pose === 'walker' ? WALKER : null;
  if (cells?.length !== 2 || !a || !b) return null;
  if (pose === 'cubes') return CUBES;
  const distance = Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
  if (pose !== 'lying' || distance !== 1) return null;
  return a.row === b.row ? ACROSS : ALONG;
}
