import type { Fate } from '#core';
import { fade, mix, pack, tone } from '../../paint/colour.ts';
import { add, loop, type Point, rectangle, regular, rounded } from '../../paint/geometry.ts';
import { memo } from '../../paint/memo.ts';
import type { Pen } from '../../paint/pen.ts';
import { paintPixels } from '../../paint/pixels.ts';
import { ACROSS, WALKER } from '../../paint/poses.ts';
import type { Theme } from '../../paint/theme.ts';
import { TOKENS, tokenPoint, WHOLE_CELL } from '../../paint/tokens.ts';
import type { MarkLook } from './legend.ts';
import { eachReached, eachSpot, type Moment, type Spot } from './moment.ts';
import { fateAt, read } from './trace.ts';

/** By pose: the cells that the piece in focus covers. */
const FOOTPRINTS = [
  WHOLE_CELL,
  rounded(0.97, 0.47, 0.1),
  rounded(0.47, 0.97, 0.1),
  WHOLE_CELL,
  regular(24, 0.36),
];
/** Of the nodes that share a mark, the one whose fate ranks highest colours it. */
const RANKS: Record<Fate, number> = { waiting: 3, expanded: 2, goal: 2, cutOff: 1, skipped: 0 };
/** By pose: the size of a mark's text, and how many characters fit at that size. */
const TEXT_SIZES = [0.22, 0.21, 0.21, 0, 0.28];
const TEXT_WIDTHS = [2.2, 2.9, 1.7, 1, 2.2];
/** In pixels. A distance was asked for, and a count was not. */
const SMALLEST_LABEL = 6;
const SMALLEST_COUNT = 8.5;
const SMALLEST_CELL = 10;
const LONGEST_LINE = 3000;

export interface Drawing {
  moment: Moment;
  labels: boolean;
  /** The nodes on the path to the one in focus, and its moves as `Route.segments`. */
  path: number[];
  segments: Int16Array;
}

/** The width in pixels from which a cell's marks have their numbers. */
export const cellForNumbers = (pieceCanLie: boolean, labels: boolean): number =>
  (labels ? SMALLEST_LABEL : SMALLEST_COUNT) /
  (TEXT_SIZES[pieceCanLie ? ACROSS : WALKER] as number);

const placeKey = (x: number, y: number, pose: number): number => (y * 2 ** 13 + x) * 8 + pose;

function times(count = 1): string {
  if (count < 10) return count > 1 ? `×${count}` : '';
  return count < 1000 ? `${count}` : `${Math.round(count / 1000)}k`;
}

/** The nodes that share a place and a shape. `g` is the least among those of this fate. */
interface Mark {
  x: number;
  y: number;
  pose: number;
  fate: Fate;
  g: number;
  count: number;
}

/** Draws the visited states, the frontier, and the path to the node in focus. */
export function paintSearch(pen: Pen, { moment, labels, path, segments }: Drawing): void {
  const { dark, background, ink } = pen.theme;
  const { nodes } = moment.trace;
  if (!pen.camera.detailed || pen.cellSize < SMALLEST_CELL) {
    paintTints(pen, moment);
    paintLine(pen, segments);
    return;
  }
  const mark = (x: number, y: number, pose: number, look: MarkLook, text: string): void => {
    const at = tokenPoint(x, y, pose);
    const full = TEXT_SIZES[pose] ?? 0;
    const least = (labels ? SMALLEST_LABEL : SMALLEST_COUNT) / pen.cellSize;
    // A long number overflows its mark, or else the busiest places would look empty.
    const size = Math.max(least, full * Math.min(1, (TEXT_WIDTHS[pose] ?? 0) / text.length));
    const strong = look === 'waiting' || look === 'path';
    paintMark(pen, at, pose, look);
    if (text && full >= least)
      pen.text(text, add(at, [0, 0.012]), size, strong ? background : tone(ink, dark ? 0.6 : 0));
  };
  eachSpot(nodes, path.at(-1) ?? 0, (x, y, pose) =>
    paintMark(pen, [x / 2, y / 2], pose, 'focus', FOOTPRINTS),
  );
  // The line goes under numbers, which it would strike out.
  if (labels) paintLine(pen, segments);
  const marks = gather(moment, pen);
  for (const { x, y, pose, fate, g, count } of marks.values()) {
    const look = fate === 'waiting' ? fate : fate === 'cutOff' ? 'cut' : 'expanded';
    mark(x, y, pose, look, labels ? `${g}` : times(count));
  }
  if (!labels) paintLine(pen, segments);
  for (const node of path.slice(-LONGEST_LINE)) {
    eachSpot(nodes, node, (x, y, pose) => {
      const text = labels
        ? `${read(nodes, node, 'g')}`
        : times(marks.get(placeKey(x, y, pose))?.count);
      mark(x, y, pose, 'path', text);
    });
  }
}

const fillsOf = memo(({ floor, accent, piece, dark, background, ink }: Theme) => ({
  shape: mix(background, ink, 0.7),
  waiting: accent,
  expanded: mix(dark ? floor : tone(floor, 0.2), accent, dark ? 0.22 : 0.3),
  cut: background,
  path: piece,
  focus: fade(piece, 0.22),
}));

export function paintMark(
  pen: Pen,
  at: Point,
  pose: number,
  look: MarkLook,
  shapes = TOKENS,
): void {
  const { theme } = pen;
  const shape = shapes[pose] as Point[];
  pen.polygon(shape, fillsOf(theme)[look], at);
  if (look === 'cut') pen.line(loop(shape), theme.accent, 0.025, at);
  if (look === 'focus') pen.line(loop(shape), theme.piece, 0.03, at);
}

/** Pales a board's tiles, so that the marks stand out. */
export function paleTiles(pen: Pen): void {
  if (pen.camera.detailed) pen.polygon(rectangle(pen.visible), fade(pen.theme.background, 0.35));
}

function gather(moment: Moment, pen: Pen): Map<number, Mark> {
  const { trace, step } = moment;
  const marks = new Map<number, Mark>();
  eachReached(moment, (x, y, pose, node) => {
    if (!pen.shows(x, y)) return;
    const fate = fateAt(trace.nodes, node, step);
    const g = read(trace.nodes, node, 'g');
    const key = placeKey(x, y, pose);
    const mark = marks.get(key);
    if (fate === 'skipped') return;
    if (!mark) {
      marks.set(key, { x, y, pose, fate, g, count: 1 });
      return;
    }
    const lead = RANKS[fate] - RANKS[mark.fate] || mark.g - g;
    if (lead > 0) Object.assign(mark, { fate, g });
    mark.count++;
  });
  return marks;
}

function paintLine(pen: Pen, segments: Int16Array): void {
  const lines: Point[][] = [];
  const point = (at: number): Point => [(segments[at] ?? 0) / 2, (segments[at + 1] ?? 0) / 2];
  for (let at = Math.max(0, segments.length - 4 * LONGEST_LINE); at < segments.length; at += 4)
    lines.push([point(at), point(at + 2)]);
  pen.lines(lines, pen.theme.piece, Math.max(0.06, 2 / pen.cellSize));
}

/** A ring where the keys point. */
export function paintCursor(pen: Pen, [x, y]: Spot): void {
  pen.line(loop(regular(24, 0.34)), pen.theme.ink, 0.05, [x / 2, y / 2]);
}

/** A large board's states. The frontier comes out on top. */
function paintTints(pen: Pen, moment: Moment): void {
  const { accent } = pen.theme;
  const [strong, pale] = [pack(accent), pack(fade(accent, 0.35))];
  paintPixels(pen, (plot) =>
    eachReached(moment, (x, y, _, node) => {
      const waits = fateAt(moment.trace.nodes, node, moment.step) === 'waiting';
      plot(x, y, waits ? strong : pale, waits);
    }),
  );
}
