// What a drag means with each tool. The edits themselves are the core's.

import type { Cell, Edit, Layout } from '#core';
import type { Point } from '../../board/geometry.ts';
import { same } from '../../board/position.ts';
import {
  cellOf,
  cellsAlong,
  type Edge,
  edgesAlong,
  edgesTouched,
  hasWall,
  isOn,
  nearestCell,
  nearestEdge,
} from './lattice.ts';

/** What a brush draws on. */
export interface Sheet {
  /** As it was when the stroke began. */
  layout: Layout;
  /** Whether to draw rectangles. */
  boxed: boolean;
  /** Adds to the stroke, or with `afresh` replaces it. Says whether the edits were taken. */
  draw(edits: Edit[], afresh?: boolean): boolean;
  /** Goes on to wire the switch or split tile in a cell. */
  wire(at: Cell): void;
}

/** It is moved to its first point too. */
export interface Stroke {
  move(to: Point): void;
  end?(at: Point): void;
}

export type Brush = (sheet: Sheet, from: Point) => Stroke | undefined;

/** A stroke that makes one edit for each cell on its way. */
export function trail(sheet: Sheet, from: Point, edit: (at: Cell) => Edit): Stroke {
  let last: Cell | undefined;
  return {
    move(to) {
      const cells = last ? cellsAlong(last, cellOf(to)) : [cellOf(from)];
      last = cells.at(-1) ?? last;
      if (cells.length > 0) sheet.draw(cells.map(edit));
    },
  };
}

/** A stroke that is one edit, from its first cell to wherever it is now. */
function stretch(
  sheet: Sheet,
  from: Point,
  edit: (ends: { from: Cell; to: Cell }) => Edit,
): Stroke {
  let last: Cell | undefined;
  let hasEntered = false;
  const within = (point: Point): Cell => nearestCell(sheet.layout, cellOf(point));
  return {
    move(to) {
      hasEntered ||= isOn(sheet.layout, cellOf(to));
      if (!hasEntered || same(within(to), last)) return;
      last = within(to);
      sheet.draw([edit({ from: within(from), to: last })], true);
    },
  };
}

export const paint =
  (tile: string): Brush =>
  (sheet, from) =>
    sheet.boxed
      ? stretch(sheet, from, (ends) => ({ fill: { ...ends, tile } }))
      : trail(sheet, from, (at) => ({ fill: { from: at, to: at, tile } }));

/** One tile, which follows the pointer until it is let go. */
export const place =
  (tile: string): Brush =>
  (sheet, from) =>
    stretch(sheet, from, ({ to }) => ({ fill: { from: to, to, tile } }));

export const placeAndWire =
  (tile: string): Brush =>
  (sheet, from) =>
    isOn(sheet.layout, cellOf(from))
      ? {
          ...(place(tile)(sheet, from) as Stroke),
          end: (at) => sheet.wire(nearestCell(sheet.layout, cellOf(at))),
        }
      : undefined;

export const pickToWire: Brush = (sheet) => ({
  move: () => undefined,
  end: (at) => sheet.wire(cellOf(at)),
});

export const placeStart: Brush = (sheet, from) => stretch(sheet, from, (start) => ({ start }));

export const buildWalls: Brush = (sheet, from) =>
  sheet.boxed
    ? stretch(sheet, from, (enclose) => ({ enclose }))
    : walls(sheet, from, edgesAlong, true);

export const eraseWalls: Brush = (sheet, from) =>
  sheet.boxed
    ? stretch(sheet, from, (clear) => ({ clear }))
    : walls(sheet, from, (last, to) => edgesTouched(sheet.layout, last, to), false);

/** How far a pointer may stray, in cells, and still be a tap. */
const SLOP = 0.25;

/** A drag sets the edges that it meets. A tap takes a wall away, or builds one if that is the aim. */
function walls(
  sheet: Sheet,
  from: Point,
  edgesMet: (last: Point, to: Point) => Edge[],
  present: boolean,
): Stroke {
  let last = from;
  let hasDrawn = false;
  return {
    move(to) {
      if (last === from && Math.hypot(to[0] - from[0], to[1] - from[1]) < SLOP) return;
      const edits = edgesMet(last, to).map((edge) => ({ wall: { ...edge, present } }));
      last = to;
      if (edits.length > 0) hasDrawn = sheet.draw(edits);
    },
    end() {
      const edge = hasDrawn ? undefined : nearestEdge(sheet.layout, from);
      if (edge)
        sheet.draw([{ wall: { ...edge, present: present && !hasWall(sheet.layout, edge) } }]);
    },
  };
}
