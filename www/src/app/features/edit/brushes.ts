// What a drag means with each tool. The edits themselves are the core's.

import type { Area, Cell, Edit, Layout } from '#core';
import type { Point } from '../../../paint/geometry.ts';
import { same } from '../../../paint/position.ts';
import type { Brush } from '../../../puzzles/puzzle.ts';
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
} from './grid.ts';

/** What a brush draws on. */
export interface StrokeSurface {
  /** As it was when the stroke began. */
  layout: Layout;
  /** Whether to draw rectangles. */
  boxed: boolean;
  /** Adds to the stroke, or with `afresh` replaces it. Says whether the edits were taken. */
  draw(edits: Edit[], afresh?: boolean): boolean;
  /** Says why the stroke does nothing. */
  refuse(reason: string): void;
  /** Goes on to wire the switch or split tile in a cell. */
  wire(at: Cell): void;
}

/** It is moved to its first point too. */
export interface Stroke {
  move(to: Point): void;
  end?(at: Point): void;
}

/** Begins a stroke, unless the brush has nothing to do at that point. */
export function beginStroke(brush: Brush, surface: StrokeSurface, from: Point): Stroke | undefined {
  const { layout, boxed } = surface;
  switch (brush.does) {
    case 'paint': {
      const { tile } = brush;
      return boxed
        ? stretch(surface, from, (area) => ({ fill: { area, tile } }))
        : trail(surface, from, (at) => ({ fill: { area: [at, at], tile } }));
    }
    case 'place':
      return place(surface, from, brush.tile);
    case 'placeAndWire': {
      const end = (at: Point): void => surface.wire(nearestCell(layout, cellOf(at)));
      return isOn(layout, cellOf(from)) ? { ...place(surface, from, brush.tile), end } : undefined;
    }
    case 'pickToWire':
      return { move: () => undefined, end: (at) => surface.wire(cellOf(at)) };
    case 'placeStart':
      return stretch(surface, from, ([at, towards]) => ({ start: { at, towards } }));
    case 'buildWalls':
      return boxed
        ? stretch(surface, from, (enclose) => ({ enclose }))
        : walls(surface, from, edgesAlong, true);
    case 'eraseWalls':
      return boxed
        ? stretch(surface, from, (clear) => ({ clear }))
        : walls(surface, from, (last, to) => edgesTouched(layout, last, to), false);
  }
}

/** A stroke that makes one edit for each cell on its way. */
export function trail(surface: StrokeSurface, from: Point, edit: (at: Cell) => Edit): Stroke {
  let last: Cell | undefined;
  return {
    move(to) {
      const cells = last ? cellsAlong(last, cellOf(to)) : [cellOf(from)];
      last = cells.at(-1) ?? last;
      if (cells.length > 0) surface.draw(cells.map(edit));
    },
  };
}

/** A stroke that is one edit, from its first cell to wherever it is now. */
function stretch(surface: StrokeSurface, from: Point, edit: (ends: Area) => Edit): Stroke {
  let last: Cell | undefined;
  let hasEntered = false;
  const within = (point: Point): Cell => nearestCell(surface.layout, cellOf(point));
  return {
    move(to) {
      hasEntered ||= isOn(surface.layout, cellOf(to));
      if (!hasEntered || same(within(to), last)) return;
      last = within(to);
      surface.draw([edit([within(from), last])], true);
    },
  };
}

/** One tile, which follows the pointer until it is let go. */
function place(surface: StrokeSurface, from: Point, tile: string): Stroke {
  return stretch(surface, from, ([, to]) => ({ fill: { area: [to, to], tile } }));
}

/** How far a pointer may stray, in cells, and still be a tap. */
const SLOP = 0.25;

/** A drag sets the edges that it meets. A tap takes a wall away, or builds one if that is the aim. */
function walls(
  surface: StrokeSurface,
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
      if (edits.length > 0) hasDrawn = surface.draw(edits);
    },
    end() {
      const edge = hasDrawn ? undefined : nearestEdge(surface.layout, from);
      if (edge)
        surface.draw([{ wall: { ...edge, present: present && !hasWall(surface.layout, edge) } }]);
    },
  };
}
