import type { Layout } from '#core';
import { type Camera, flatten, STEEP } from '../paint/camera.ts';
import type { Frame } from '../paint/frame.ts';
import { add, type Box, clamp, type Point, smooth, span } from '../paint/geometry.ts';
import { memo } from '../paint/memo.ts';
import { centre } from '../paint/position.ts';
import { eventOf } from '../paint/timing.ts';
import { PUZZLES } from '../puzzles/registry.ts';
import { GUTTER } from './coordinates.ts';

/** A cell's greatest width in a fitted picture, as a part of the picture's longer side. */
const LARGEST_CELL = 1 / 4;
/** Nor does a tiny level fill a large window. */
const LARGEST_CELL_PIXELS = 140;
/** The cells that a steep view takes from the margins at the sides. */
const TRIM = 0.4;
/** A phone's picture is near to square, and must not change its view whenever a banner comes or goes. */
const NARROW = 480;

export type Subject = Pick<Frame, 'layout' | 'editing' | 'flat' | 'coordinates'>;

/** What is at the middle of the picture, on the floor, and a cell's width in CSS pixels. */
export interface View {
  at: Point;
  scale: number;
}

export interface Size {
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
}

const extents = memo((_: Layout): Record<string, Box> => ({}));

/** The box that the board fills at a tilt, in cell widths. */
export function extent({ layout, editing, coordinates }: Subject, tilt: number): Box {
  const withVoid = Boolean(editing || coordinates);
  const known = extents(layout);
  const key = `${withVoid}${tilt}`;
  if (!known[key]) {
    const outline = PUZZLES[layout.puzzle].painter.outline(layout, withVoid);
    const points = outline.map((point) => flatten(point, tilt));
    const xs = points.map(([x]) => x);
    const ys = points.map(([, y]) => y);
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    known[key] = { left, top, right: Math.max(...xs), bottom: Math.max(...ys) };
  }
  return known[key];
}

/** Whether the board is drawn in full however small its cells are. */
function isSmall(subject: Subject): boolean {
  const { left, top, right, bottom } = extent(subject, 0);
  const [across, down] = [right - left, bottom - top];
  return (
    across * down <= PUZZLES[subject.layout.puzzle].painter.capacity && Math.max(across, down) < 80
  );
}

const tilts = ({ layout, flat }: Subject) => PUZZLES[layout.puzzle].painter.tilts && !flat;

/** An upright or narrow picture sees a wide board from higher up, which makes it deeper and lets it be wider. */
export function fittedTilt(subject: Subject, width = Infinity, height = 0): number {
  if (!tilts(subject) || !isSmall(subject)) return 0;
  if (height <= width && width > NARROW) return 1;
  const { left, top, right, bottom } = extent(subject, STEEP);
  return (right - left) * height > (bottom - top) * width * 1.1 ? STEEP : 1;
}

/** The scale from which a large board is drawn in full. */
export const detailScale = ({ layout }: Subject, { width, height }: Size) =>
  Math.max(12, Math.sqrt((width * height) / PUZZLES[layout.puzzle].painter.capacity));

export function fittedView(subject: Subject, { width, height, ratio }: Size): View {
  const tilt = fittedTilt(subject, width, height);
  const { left, top, right, bottom } = extent(subject, tilt);
  // A large board's margins, being counted in cells, come to nothing.
  const room = isSmall(subject) ? 1 : 0.95;
  const most = Math.min(Math.max(width, height) * LARGEST_CELL, LARGEST_CELL_PIXELS);
  const gutters = subject.coordinates ? 2 * GUTTER : 0;
  const fitting = (pixels: number, cells: number) => (room * Math.max(1, pixels - gutters)) / cells;
  const across = right - left - (tilt === STEEP ? TRIM : 0);
  const scale = Math.min(most, fitting(width, across), fitting(height, bottom - top));
  const [lean, depth] = flatten([0, 1], tilt);
  const y = (top + bottom) / 2 / depth;
  return {
    at: [(left + right) / 2 - lean * y, y],
    // Whole device pixels to a cell keep every tile's edges alike.
    scale: scale * ratio > 12 ? Math.floor(scale * ratio) / ratio : scale,
  };
}

/** The nearest view that wastes no room beyond the board's edges. */
export function confine(subject: Subject, size: Size, { at, scale }: View): View {
  const fitted = fittedView(subject, size);
  if (scale <= fitted.scale * 1.001) return fitted;
  const { left, top, right, bottom } = extent(subject, 0);
  const along = (axis: 0 | 1, cells: number, pixels: number) => {
    const slack = Math.max(0, (cells - (pixels * 0.8) / scale) / 2);
    return clamp(at[axis], fitted.at[axis] - slack, fitted.at[axis] + slack);
  };
  return { at: [along(0, right - left, size.width), along(1, bottom - top, size.height)], scale };
}

/** How far the camera looks aside, in cell widths, to keep a falling block in the picture. */
function fallOffset({ motion }: Frame, tilt: number, at: Point, half: Point): Point {
  const landing = motion?.report.refusal && eventOf(motion, 'moved')?.to;
  if (!landing) return [0, 0];
  const offset = add(flatten(centre(landing), tilt), at, -1);
  const amount = smooth(span(motion.progress, 0, 0.3)) * smooth(span(motion.progress, 1, 0.6));
  const beyond = (axis: 0 | 1) => {
    const room = Math.max(0, half[axis] - 1.3);
    return clamp(offset[axis] - clamp(offset[axis], -room, room), -2.5, 2.5) * amount;
  };
  return [beyond(0), beyond(1)];
}

export function cameraFor(subject: Frame, size: Size, { at, scale }: View): Camera {
  const { width, height, ratio } = size;
  const small = isSmall(subject);
  const least = detailScale(subject, size);
  // A large board leans back gradually as it comes near.
  const from = Math.max(least, fittedView(subject, size).scale);
  const leans = tilts(subject) && !small;
  const tilt = leans ? smooth(span(scale, from, from * 1.25)) : fittedTilt(subject, width, height);
  const [x, y] = flatten(at, tilt);
  const [dx, dy] = fallOffset(subject, tilt, [x, y], [width / 2 / scale, height / 2 / scale]);
  const snap = (pixels: number) => Math.round(pixels * ratio) / ratio;
  return {
    width,
    height,
    x: snap(width / 2 - (x + dx) * scale),
    y: snap(height / 2 - (y + dy) * scale),
    scale,
    tilt,
    detailed: small || scale >= least,
  };
}
