import type { Cell, Layout, MoveEvent, Piece, Scene, Wire } from '#core';
import type { Frame, FrameMark } from '../paint/frame.ts';
import { cellsOf, same } from '../paint/position.ts';
import { PUZZLES } from '../puzzles/registry.ts';
import type { Words } from '../words/words.ts';
import type { Step } from './game.ts';
import { directionOf } from './letters.ts';

/** How many rows and columns to each side of the piece are put into words. */
const RADIUS = 15;
const LISTED = 30;
const LISTED_MARKS = 100;
const LISTED_BRIDGES = 4;

/** What a move did, for a live region. */
export function narrate(words: Words, layout: Layout, step: Step): string {
  const { spoken, puzzles } = words;
  const direction = directionOf(step.letter);
  const move = direction ? puzzles[layout.puzzle].directions[direction] : spoken.swap;
  const { events, refusal } = step.report;
  const thenWhere = (scene: Scene | undefined, ...said: string[]): string =>
    words.sentences({ each: [...said, scene ? describePiece(words, layout, scene) : ''] });
  if (step.backwards) return thenWhere(step.scene, spoken.tookBack({ move }));
  if (refusal)
    return thenWhere(step.scene, spoken.refused({ move, reason: words.phrase(refusal.reason) }));
  const happened = events.flatMap((event) => describeEvent(words, event));
  return thenWhere(step.after.won ? undefined : step.after, words.sentence(move), ...happened);
}

/** The board as lines of text. Of a large one, the part around the piece. A search has only a start. */
export function describeBoard(words: Words, layout: Layout, scene: Scene, start: Scene): string[] {
  const { puzzle, rows, columns, wires } = layout;
  const lines = [words.spoken.size({ puzzle: words.puzzles[puzzle].name, rows, columns })];
  const piece = describePiece(words, layout, scene.piece ? scene : start);
  lines.push(scene.piece ? piece : words.spoken.start({ piece }));
  const cell = (at: Cell): string => nameCell(words, layout, cellsOf({ layout, scene }), at);
  const centre = anchor((scene.piece ?? start.piece) as Piece);
  const [top, bottom] = span(centre.row, rows);
  const [left, right] = span(centre.column, columns);
  for (let row = top; row < bottom; row++) {
    const runs = [];
    for (let from = left, to = left; from < right; from = ++to) {
      const what = cell({ row, column: from });
      while (to + 1 < right && cell({ row, column: to + 1 }) === what) to++;
      runs.push({ from: from + 1, to: to + 1, what });
    }
    lines.push(words.spoken.row({ row: row + 1, runs }));
  }
  return [...lines, ...wires.slice(0, LISTED).map((wire) => describeWire(words, layout, wire))];
}

/** A writer's marks, with those that have labels first. */
export function describeMarks({ spoken }: Words, marks: readonly FrameMark[]): string[] {
  const listed = [...marks].sort((a, b) => Number(!a.label) - Number(!b.label));
  const more = listed.splice(LISTED_MARKS).length;
  const lines = listed.map((mark) => spoken.mark({ cells: cellsUnder(mark), label: mark.label }));
  return more ? [...lines, spoken.moreMarks({ more })] : lines;
}

/** One cell, with the marks on it. */
export function describeCell(words: Words, { layout, scene, marks = [] }: Frame, at: Cell): string {
  const what = nameCell(words, layout, cellsOf({ layout, scene }), at);
  const here = marks.filter((mark) => cellsUnder(mark).some((cell) => same(cell, at)));
  return words.sentences({
    each: [words.spoken.cell({ at, what }), ...describeMarks(words, here)],
  });
}

function cellsUnder({ x, y }: FrameMark): Cell[] {
  const first = { row: (y - 1) >> 1, column: (x - 1) >> 1 };
  const last = { row: y >> 1, column: x >> 1 };
  return same(first, last) ? [first] : [first, last];
}

export function describeWire(words: Words, layout: Layout, { at, targets }: Wire): string {
  const tile = nameCell(words, layout, layout.cells, at);
  return words.spoken.wire({ tile, at, targets: targets.slice(0, LISTED) });
}

export function describePiece(words: Words, layout: Layout, scene: Scene): string {
  const [{ spoken }, { piece }] = [words, scene];
  if (!piece || scene.won) return scene.won ? spoken.won : '';
  if (piece.pose === 'lying') return spoken.lying(piece);
  if (piece.pose === 'cubes') return spoken.cubes(piece);
  const on = nameCell(words, layout, cellsOf({ layout, scene }), piece.at);
  return spoken[piece.pose]({ at: piece.at, on });
}

function describeEvent({ spoken }: Words, event: MoveEvent): string | string[] {
  switch (event.type) {
    case 'pressed':
    case 'split':
    case 'merged':
    case 'won':
      return spoken[event.type];
    case 'bridges':
      return (['appeared', 'vanished'] as const).flatMap((change) => {
        const cells = event[change].slice(0, LISTED_BRIDGES);
        const more = event[change].length - cells.length;
        return cells.length > 0 ? spoken[change]({ cells, more }) : [];
      });
    case 'pushed':
      return event.closedExit ? spoken.closedExit : spoken.pushed;
    default:
      return [];
  }
}

function nameCell(words: Words, layout: Layout, cells: Uint8Array, { row, column }: Cell): string {
  return PUZZLES[layout.puzzle].words.cell(
    words,
    cells[row * layout.columns + column] ?? 0,
    layout,
  );
}

export function anchor(piece: Piece): Cell {
  if (piece.pose === 'lying') return piece.first;
  return piece.pose === 'cubes' ? piece.active : piece.at;
}

function span(centre: number, size: number): [number, number] {
  const from = Math.max(0, Math.min(centre - RADIUS, size - 2 * RADIUS - 1));
  return [from, Math.min(size, from + 2 * RADIUS + 1)];
}
