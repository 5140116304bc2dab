// The small shapes that stand for positions, so that many fit on one board.

import { type Point, regular, rounded } from './geometry.ts';
import { CUBES } from './poses.ts';

/** By pose. A lying block's is on the edge between its cells, so each position has its own place. */
export const TOKENS = [
  rounded(0.18, 0.18, 0.05),
  rounded(0.235, 0.135, 0.135),
  rounded(0.135, 0.235, 0.135),
  regular(4, 0.12),
  regular(24, 0.25),
];

export const WHOLE_CELL = rounded(0.47, 0.47, 0.1);

/** From half cells. A cube's is in its cell's corner, to leave the middle for the upright block. */
export const tokenPoint = (x: number, y: number, shape: number | undefined): Point =>
  shape === CUBES ? [x / 2 - 0.31, y / 2 - 0.31] : [x / 2, y / 2];
