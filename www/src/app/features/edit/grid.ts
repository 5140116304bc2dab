// From points on the floor to the cells, corners and edges of the grid.

import type { Cell, Direction, Layout } from '#core';
import { between, clamp, type Point } from '../../../paint/geometry.ts';
import { isWalled } from '../../../paint/position.ts';

export interface Edge {
  at: Cell;
  side: Direction;
}

export const cellOf = ([x, y]: Point): Cell => ({ row: Math.floor(y), column: Math.floor(x) });

export const isOn = ({ rows, columns }: Layout, { row, column }: Cell): boolean =>
  row >= 0 && column >= 0 && row < rows && column < columns;

export const nearestCell = ({ rows, columns }: Layout, { row, column }: Cell): Cell => ({
  row: clamp(row, 0, rows - 1),
  column: clamp(column, 0, columns - 1),
});

export const codeAt = (layout: Layout, at: Cell): number =>
  isOn(layout, at) ? (layout.cells[at.row * layout.columns + at.column] as number) : 0;

export const tileAt = (layout: Layout, at: Cell): string => String.fromCharCode(codeAt(layout, at));

export const hasWall = (layout: Layout, { at, side }: Edge): boolean =>
  isWalled(layout, codeAt(layout, at), side);

/** The cells after `from` on a line to `to`, each sharing an edge with the one before. */
export function cellsAlong(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const [rows, columns] = [Math.abs(down), Math.abs(across)];
  const cells: Cell[] = [];
  for (let [y, x] = [0, 0]; y < rows || x < columns; ) {
    if ((x + 0.5) * rows < (y + 0.5) * columns) x++;
    else y++;
    cells.push({
      row: from.row + y * Math.sign(down),
      column: from.column + x * Math.sign(across),
    });
  }
  return cells;
}

/** The edges along which a pointer has gone from corner to corner. */
export function edgesAlong(from: Point, to: Point): Edge[] {
  const corner = ([x, y]: Point): Cell => cellOf([x + 0.5, y + 0.5]);
  let last = corner(from);
  return cellsAlong(last, corner(to)).map((next) => {
    const at = { row: Math.min(last.row, next.row), column: Math.min(last.column, next.column) };
    const side = last.row === next.row ? 'up' : 'left';
    last = next;
    return { at, side };
  });
}

/** The edges whose middles a pointer has passed close to, whether along or across them. */
export function edgesTouched(layout: Layout, from: Point, to: Point): Edge[] {
  const samples = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 8) || 1;
  return Array.from({ length: samples }, (_, step) => between(from, to, (step + 1) / samples))
    .filter(([x, y]) => {
      const [across, down] = [Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y))];
      return Math.min(across, down) < 0.15 && Math.max(across, down) > 0.2;
    })
    .flatMap((point) => nearestEdge(layout, point) ?? []);
}

/** There is none at the very middle of a cell, or well off the board. */
export function nearestEdge(layout: Layout, [x, y]: Point): Edge | undefined {
  const at = nearestCell(layout, cellOf([x, y]));
  const [dx, dy] = [x - at.column - 0.5, y - at.row - 0.5];
  const reach = Math.max(Math.abs(dx), Math.abs(dy));
  if (reach === 0 || reach > 1.1) return undefined;
  if (Math.abs(dx) > Math.abs(dy)) return { at, side: dx < 0 ? 'left' : 'right' };
  return { at, side: dy < 0 ? 'up' : 'down' };
}
