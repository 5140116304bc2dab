import type { Point } from './geometry.ts';

/** A parallel projection that keeps rows level, so that the arrow keys feel right. */
export interface Camera {
  /** The picture's size, in CSS pixels like the rest. */
  width: number;
  height: number;
  /** Where the board's top left corner is. */
  x: number;
  y: number;
  /** A cell's width. */
  scale: number;
  /** From 0, straight from above, to 1. */
  tilt: number;
  /** Whether few enough cells show to draw each in full. */
  detailed: boolean;
}

/** At full tilt and for each cell: how far rows lean left, how much they shrink, and height. */
export const LEAN = 0.17;
const SQUASH = 0.22;
const RISE = 0.6;

/** From this tilt on heights show in full, or a standing block would look like a cube. */
export const STEEP = 0.6;
const rise = (tilt: number): number => RISE * Math.min(1, tilt / STEEP);

/** A point as seen at this tilt, in cell widths. */
export const flatten = (point: Point, tilt: number): [number, number] => [
  point[0] - LEAN * tilt * point[1],
  point[1] - SQUASH * tilt * point[1] - rise(tilt) * (point[2] ?? 0),
];

export function project(camera: Camera, point: Point): [number, number] {
  const [x, y] = flatten(point, camera.tilt);
  return [camera.x + x * camera.scale, camera.y + y * camera.scale];
}

/** The point of the floor that shows at a pixel. */
export function unproject(camera: Camera, x: number, y: number): Point {
  const row = (y - camera.y) / camera.scale / (1 - SQUASH * camera.tilt);
  return [(x - camera.x) / camera.scale + LEAN * camera.tilt * row, row];
}

/** The direction from the board to the eye, with a height of 1. */
export function eye({ tilt }: Camera): Point {
  const y = rise(tilt) / (1 - SQUASH * tilt);
  return [LEAN * tilt * y, y, 1];
}
