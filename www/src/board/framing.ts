import type { Layout } from '#core';
import { bloxorz } from './bloxorz/painter.ts';
import { type Camera, flatten } from './camera.ts';
import type { Frame } from './frame.ts';
import { type Box, clamp, type Point, smooth, span } from './geometry.ts';
import type { Painter } from './painter.ts';
import { memo } from './position.ts';
import { walls } from './walls/painter.ts';

export const PAINTERS: Record<Layout['puzzle'], Painter> = { bloxorz, walls };

/** A cell's greatest width in a fitted picture, as a part of the picture's longer side. */
const LARGEST_CELL = 1 / 5;

export type Subject = Pick<Frame, 'layout' | 'editing' | 'flat'>;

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

/** The box that the board fills at a tilt of 0 or 1, in cell widths. */
export function extent({ layout, editing = false }: Subject, tilt: number): Box {
  const known = extents(layout);
  const key = `${editing}${tilt}`;
  if (!known[key]) {
    const outline = PAINTERS[layout.puzzle].outline(layout, editing);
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
  return across * down <= PAINTERS[subject.layout.puzzle].capacity && Math.max(across, down) < 80;
}

const tilts = ({ layout, flat }: Subject) => PAINTERS[layout.puzzle].tilts && !flat;

export const fittedTilt = (subject: Subject) => Number(tilts(subject) && isSmall(subject));

/** The scale from which a large board is drawn in full. */
export const detailScale = ({ layout }: Subject, { width, height }: Size) =>
  Math.max(12, Math.sqrt((width * height) / PAINTERS[layout.puzzle].capacity));

export function fittedView(subject: Subject, { width, height, ratio }: Size): View {
  const tilt = fittedTilt(subject);
  const { left, top, right, bottom } = extent(subject, tilt);
  // A large board's margins, being counted in cells, come to nothing.
  const room = isSmall(subject) ? 1 : 0.95;
  const most = Math.max(width, height) * LARGEST_CELL;
  const scale = Math.min(most, room * Math.min(width / (right - left), height / (bottom - top)));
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

export function aim(subject: Subject, size: Size, { at, scale }: View): Camera {
  const { width, height, ratio } = size;
  const small = isSmall(subject);
  const least = detailScale(subject, size);
  // A large board leans back gradually as it comes near.
  const from = Math.max(least, fittedView(subject, size).scale);
  const tilt = tilts(subject) ? (small ? 1 : smooth(span(scale, from, from * 1.25))) : 0;
  const [x, y] = flatten(at, tilt);
  const snap = (pixels: number) => Math.round(pixels * ratio) / ratio;
  return {
    width,
    height,
    x: snap(width / 2 - x * scale),
    y: snap(height / 2 - y * scale),
    scale,
    tilt,
    detailed: small || scale >= least,
  };
}
