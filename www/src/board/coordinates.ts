import type { Layout } from '#core';
import { project } from '../paint/camera.ts';
import { fade, mix } from '../paint/colour.ts';
import { clamp, type Point } from '../paint/geometry.ts';
import type { Pen } from '../paint/pen.ts';
import { paintTag, widthOf } from '../paint/tag.ts';
import { PUZZLES } from '../puzzles/registry.ts';

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500];
/** The pixels that a fitted picture leaves for the numbers, on each side. */
export const GUTTER = 8;

/** Numbers the rows and the columns. Where the board's edge is out of sight, they keep to the picture's. */
export function paintCoordinates(pen: Pen, { puzzle, rows, columns }: Layout): void {
  const { camera, theme, cellSize, visible } = pen;
  const size = clamp(cellSize * 0.26, 10, 13);
  // Clear of a maze's exits.
  const away = (PUZZLES[puzzle].madeOf === 'edges' ? 0.65 : 0.15) + GUTTER / cellSize;
  const ink = mix(theme.background, theme.ink, 0.8);
  const number = (from: number, to: number, room: number, place: (middle: number) => Point) => {
    const stride = STRIDES.find((each) => each * cellSize >= room * size) ?? 1000;
    for (let count = from + 1; count <= to; count++) {
      if (count % stride) continue;
      const at = project(camera, place(count - 0.5));
      const isOverBoard = at[0] < 0 || at[1] < 0 || at[1] > camera.height;
      paintTag(pen, `${count}`, at, size, [fade(theme.background, isOverBoard ? 0.85 : 0), ink]);
    }
  };
  // At a slant, an upright block in the first row would hide those above it.
  const level: [y: number, z: number] = camera.tilt ? [rows + away, -0.5] : [-away, 0];
  const left = -away - (widthOf(`${rows}`.slice(1)) * size) / 2 / cellSize;
  number(visible.top, visible.bottom, 1.4, (y) => [left, y]);
  number(visible.left, visible.right, widthOf(`${columns}`) + 0.5, (x) => [x, ...level]);
}
