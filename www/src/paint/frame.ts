import type { Cell, Changes, Direction, Layout, Report, Scene } from '#core';
import type { Colour } from './colour.ts';
import type { Pen } from './pen.ts';
import type { ThemeColour } from './theme.ts';

export const UNCHANGED: Changes = { places: new Uint32Array(), codes: new Uint8Array() };

/** A move on its way from the frame's scene to `after`. */
export interface Motion {
  /** Undefined for a swap. */
  direction: Direction | undefined;
  report: Report;
  /** The frame's own scene again where the move is refused. */
  after: Scene;
  /** From 0 to 1, linear in time. An undo runs it backwards. */
  progress: number;
}

export interface Route {
  /** Four numbers a move: x and y before, then after, in half cells from the top left corner. */
  segments: Int16Array;
  /** How many moves are behind the piece, not counting one in motion. */
  travelled: number;
  /** Whether to draw the moves that are still to come. */
  ahead: boolean;
}

/** A writer's mark. Its place is in half cells from the top left corner. */
export interface FrameMark {
  x: number;
  y: number;
  /** A position's shape. Without one, the whole cell is marked. */
  token: number | undefined;
  label: string;
  colour: Colour | ThemeColour;
}

/**
 * All that there is to draw at one instant. The same frame always gives the same picture.
 * Painters remember layouts and arrays by identity, so replace them rather than change them.
 */
export interface Frame {
  layout: Layout;
  scene: Scene;
  motion?: Motion | undefined;
  route?: Route | undefined;
  /** A byte a cell in reading order: not 0 where the cell can be reached. */
  reach?: Uint8Array | undefined;
  /** The cell pointed at. A switch, bridge or split tile there shows what it is wired to. */
  focus?: Cell | undefined;
  /** The suggested next move, shown as an arrow at the piece. */
  hint?: Direction | 'swap' | undefined;
  /** Shows the whole grid, with faint cells on the void. */
  editing?: boolean | undefined;
  /** Shows the board straight from above. */
  flat?: boolean | undefined;
  /** Numbers the rows and the columns. */
  coordinates?: boolean | undefined;
  marks?: readonly FrameMark[] | undefined;
  /** The cell that Enter would pick. */
  cursor?: Cell | undefined;
  /** Draws on the floor, before the piece is drawn. */
  overlay?: ((pen: Pen) => void) | undefined;
}
