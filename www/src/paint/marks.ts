// Draws a writer's marks.

import { project } from './camera.ts';
import { type Colour, fade, pack, SHADE, WHITE } from './colour.ts';
import type { FrameMark } from './frame.ts';
import { add, clamp, loop, type Point } from './geometry.ts';
import { memo } from './memo.ts';
import type { Pen } from './pen.ts';
import { paintPixels } from './pixels.ts';
import { CUBES } from './poses.ts';
import { paintTag, widthOf } from './tag.ts';
import { TOKENS, tokenPoint, WHOLE_CELL } from './tokens.ts';

/** So many are enlarged where cells are small. More would only hide each other. */
const FEW = 40;
/** In pixels. */
const ENLARGED_CELL = 14;
const SMALLEST_TEXT = 6;
/** Tokens are a little larger than a search's, which they cover. */
const GROWTH = 1.06;
/** The widest label that a token holds. */
const SHORT = 1.2;

type Marks = readonly FrameMark[];

/** Of the marks in one place only the last shows, so a small board never has many to draw. */
function distinct(marks: Marks): Marks {
  const placeOf = ({ x, y, token = -1 }: FrameMark) => (y * 2 ** 14 + x) * 8 + token;
  return [...new Map(marks.map((mark) => [placeOf(mark), mark])).values()];
}

const shapesOf = memo(distinct);
const labelsOf = memo((marks: Marks) => distinct(marks.filter(({ label }) => label)));

/** What lies on the floor. */
export function paintMarks(pen: Pen, marks: Marks): void {
  const isFew = marks.length <= FEW;
  if (!pen.camera.detailed && !isFew) {
    paintPixels(pen, (plot) => {
      for (const mark of marks) plot(mark.x, mark.y, pack(colourOf(pen, mark)), true);
    });
    return;
  }
  const growth = isFew ? Math.max(1, ENLARGED_CELL / pen.cellSize) : 1;
  const cell = grown(WHOLE_CELL, 0.9 * growth);
  const tokens = TOKENS.map((token) => grown(token, GROWTH * growth));
  for (const mark of inView(pen, shapesOf(marks))) {
    const [colour, at] = [colourOf(pen, mark), pointOf(mark)];
    if (mark.token !== undefined) pen.polygon(tokens[mark.token] as Point[], colour, at);
    else {
      pen.polygon(cell, fade(colour, 0.3), at);
      pen.line(loop(cell), colour, 0.04 * growth, at);
    }
  }
}

/** What must stay readable over the piece. */
export function paintLabels(pen: Pen, marks: Marks): void {
  const labelled = inView(pen, labelsOf(marks));
  const fitting = pen.cellSize * 0.24;
  const size = labelled.length <= FEW ? clamp(fitting, 11, 16) : fitting;
  if (size < SMALLEST_TEXT) return;
  const tokens = TOKENS.map((token) => grown(token, GROWTH * Math.max(1, size / fitting)));
  for (const mark of labelled) {
    const { label, token } = mark;
    const [colour, at] = [colourOf(pen, mark), pointOf(mark)];
    const ink = 3 * colour[0] + 6 * colour[1] + colour[2] > 1400 ? SHADE : WHITE;
    const isShort = widthOf(label) <= SHORT;
    if (token !== undefined && token !== CUBES && isShort) {
      pen.polygon(tokens[token] as Point[], colour, at);
      pen.text(label, add(at, [0, 0.012]), size / pen.cellSize, ink);
    } else {
      // A long one would hide what it names.
      const below = token === undefined && isShort ? at : add(at, [0, 0.45]);
      paintTag(pen, label, project(pen.camera, below), size, [colour, ink]);
    }
  }
}

const grown = (shape: Point[], factor: number): Point[] =>
  shape.map(([x, y]) => [x * factor, y * factor]);

const pointOf = ({ x, y, token }: FrameMark): Point => tokenPoint(x, y, token);

const colourOf = ({ theme }: Pen, { colour }: FrameMark): Colour =>
  typeof colour === 'string' ? theme[colour] : colour;

const inView = (pen: Pen, marks: Marks): Marks => marks.filter(({ x, y }) => pen.shows(x, y));
