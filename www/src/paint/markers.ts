import { project } from './camera.ts';
import { type Colour, fade, SHADE } from './colour.ts';
import type { Frame } from './frame.ts';
import { add, arch, clamp, facing, loop, type Point, path, regular } from './geometry.ts';
import { Pen } from './pen.ts';
import { centre, middle, piecePoint, VECTORS } from './position.ts';
import { WHOLE_CELL } from './tokens.ts';

const ARROW = [path(-0.45, 0, 0.45, 0), path(0.05, -0.42, 0.47, 0, 0.05, 0.42)];
const SWAP = [path(-0.48, -0.2, 0.48, -0.2, 0.2, -0.48), path(0.48, 0.2, -0.48, 0.2, -0.2, 0.48)];

/** Draws a disc that faces the eye and stays in the picture. Its pen counts in radii. */
function badge(pen: Pen, frame: Frame, at: Point, radius: number, colour: Colour): Pen {
  const { camera, surface, theme } = pen;
  const [x, y] = project(camera, at);
  const inside = (value: number, size: number) => clamp(value, radius * 1.3, size - radius * 1.3);
  const place = { x: inside(x, camera.width), y: inside(y, camera.height), scale: radius, tilt: 0 };
  const own = new Pen(surface, { ...camera, ...place }, theme, frame.layout);
  own.circle([0, 0.12], 1.26, fade(SHADE, 0.2));
  own.circle([0, 0], 1.18, theme.background);
  own.circle([0, 0], 1, colour);
  return own;
}

export function paintHint(pen: Pen, frame: Frame): void {
  const { hint, motion } = frame;
  const { piece } = frame.scene;
  if (!hint || !piece || motion) return;
  const radius = clamp(pen.cellSize * 0.3, 9, 26);
  const height = piece.pose === 'upright' ? 2 : 1;
  let at = centre(piece);
  let strokes = SWAP;
  if (hint !== 'swap') {
    const towards = VECTORS[hint];
    const lengthways =
      piece.pose === 'lying' && (piece.first.row === piece.second.row) === !towards[1];
    at = add(at, towards, (lengthways ? 1.1 : 0.6) + (radius * 1.4) / pen.cellSize);
    // Behind the piece, the floor is hidden.
    at = add(at, [0, 0, hint === 'up' ? height : 0]);
    strokes = ARROW.map((stroke) => facing(stroke, towards));
  } else if (piece.pose === 'cubes') {
    at = add(middle(piece.idle), [0, 0, 1.1]);
  }
  badge(pen, frame, at, radius, pen.theme.accent).lines(strokes, pen.theme.background, 0.22);
}

/** Outlines the cell that Enter would pick. */
export function paintPickCursor(pen: Pen, frame: Frame): void {
  if (!frame.cursor) return;
  const { background, ink } = pen.theme;
  const at = middle(frame.cursor);
  if (pen.cellSize < 12) paintLocator(pen, frame, at, ink);
  pen.line(loop(WHOLE_CELL), background, 0.13, at);
  pen.line(loop(WHOLE_CELL), ink, 0.07, at);
}

/** Points out a place where cells are too small to show it. */
export function paintLocator(pen: Pen, frame: Frame, at: Point | undefined, colour: Colour) {
  if (!at) return undefined;
  const { camera } = pen;
  const [x, y] = project(camera, at);
  const shows = x > -9 && y > -9 && x < camera.width + 9 && y < camera.height + 9;
  // A minimap or a thumbnail gets small ones.
  const small = Math.max(frame.layout.rows, frame.layout.columns) * camera.scale < 200;
  return shows ? badge(pen, frame, at, small ? 3 : 6, colour) : undefined;
}

export function paintPieceLocator(pen: Pen, frame: Frame): void {
  const { piece } = frame.scene;
  const colour = pen.theme.piece;
  if (piece?.pose === 'cubes') paintLocator(pen, frame, middle(piece.idle), fade(colour, 0.5));
  paintLocator(pen, frame, piecePoint(frame), colour);
}

/** Sparks that fly out from a win, and are gone at a time of 1. */
export function paintSparks(pen: Pen, at: Point, time: number): void {
  if (time <= 0 || time >= 1) return;
  const { goal, piece, wall } = pen.theme;
  regular(12, 1.05, 0.75).forEach((ray, index) => {
    const spark = add(add(at, ray, 0.45 + 0.75 * time * (2 - time)), [0, 0, arch(time) * 0.7]);
    pen.circle(spark, 0.1 * (1 - time * time), [goal, piece, wall][index % 3] ?? goal);
  });
}
