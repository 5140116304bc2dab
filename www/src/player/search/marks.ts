import { type Colour, fade, mix, tone } from '../../board/colour.ts';
import { add, loop, type Point, rectangle, regular, rounded } from '../../board/geometry.ts';
import type { Pen } from '../../board/pen.ts';
import { eachSpot, type Moment, type Spot } from './moment.ts';
import { CUBES, CUT_OFF, fateAt, G, KIND, read, SKIPPED, WAITING, WALKER } from './trace.ts';

/** By pose. A lying block's mark is on the edge between its cells, so each state has its own place. */
const SHAPES = [
  rounded(0.18, 0.18, 0.05),
  rounded(0.235, 0.135, 0.135),
  rounded(0.135, 0.235, 0.135),
  regular(4, 0.12),
  regular(24, 0.25),
];
const FOOTPRINTS = [rounded(0.47, 0.47, 0.1), rounded(0.97, 0.47, 0.1), rounded(0.47, 0.97, 0.1)];
/** Of the nodes that share a mark, the one whose fate ranks highest colours it. */
const RANKS = [3, 2, 0, 1, 2];
/** By pose: the size of a mark's text, and how many characters fit at that size. */
const TEXT_SIZES = [0.22, 0.21, 0.21, 0, 0.28];
const TEXT_WIDTHS = [2.2, 2.9, 1.7, 1, 2.2];
/** In pixels. A distance was asked for, and a count was not. */
const SMALLEST_LABEL = 6;
const SMALLEST_COUNT = 8.5;
const BITMAP_SIDE = 512;
const LONGEST_LINE = 3000;

export interface Drawing {
  moment: Moment;
  labels: boolean;
  /** The nodes on the path to the one in focus, and its moves as `Route.segments`. */
  path: number[];
  segments: Int16Array | undefined;
}

/** A cube's mark is in its cell's corner, to leave the middle for the upright block. */
const placeOf = (x: number, y: number, pose: number): Point =>
  pose === CUBES ? [x / 2 - 0.31, y / 2 - 0.31] : [x / 2, y / 2];

/** Draws the visited states, the frontier, and the path to the node in focus. */
export function paintSearch(pen: Pen, drawing: Drawing): void {
  const { floor, accent, piece, dark, background, ink } = pen.theme;
  const seen = mix(dark ? floor : tone(floor, 0.2), accent, dark ? 0.22 : 0.3);
  const { moment, labels, path, segments = [] } = drawing;
  const { nodes } = moment.trace;
  const { left, top, right, bottom } = pen.visible;
  const detailed = pen.camera.detailed && pen.cellSize >= 10;
  const mark = (x: number, y: number, pose: number, fill: Colour, text: string): void => {
    const at = placeOf(x, y, pose);
    pen.polygon(SHAPES[pose] as Point[], fill, at);
    const size = (TEXT_SIZES[pose] ?? 0) * Math.min(1, (TEXT_WIDTHS[pose] ?? 0) / text.length);
    if (text && size * pen.cellSize >= (labels ? SMALLEST_LABEL : SMALLEST_COUNT)) {
      const strong = fill === accent || fill === piece;
      pen.text(text, add(at, [0, 0.012]), size, strong ? background : tone(ink, dark ? 0.6 : 0));
    }
  };

  // Tiles are paled, so that the marks stand out. A maze's floor is pale already.
  if (detailed && (read(nodes, 0, KIND) & 7) !== WALKER) {
    const board = rectangle({ left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 });
    pen.polygon(board, fade(background, 0.4));
  }
  const end = path.at(-1);
  if (end !== undefined) {
    eachSpot(nodes, end, (x, y, pose) => {
      const [outline, at] = [FOOTPRINTS[pose % CUBES], [x / 2, y / 2]] as [Point[], Point];
      if (pose === WALKER) return pen.circle(at, 0.37, fade(piece, 0.3));
      pen.polygon(outline, fade(piece, 0.22), at);
      pen.line(loop(outline), piece, 0.03, at);
    });
  }

  if (detailed) {
    const marks: { x: number; y: number; pose: number; fate: number; g: number; count: number }[] =
      [];
    const slots = new Int32Array((2 * (right - left) + 3) * (2 * (bottom - top) + 3) * 2);
    const gather = (x: number, y: number, pose: number, node: number): void => {
      const fate = fateAt(nodes, node, moment.step);
      const [across, down] = [x - 2 * left + 1, y - 2 * top + 1];
      const width = 2 * (right - left) + 3;
      if (fate === SKIPPED || across < 0 || across >= width) return;
      const slot = (down * width + across) * 2 + Number(pose === CUBES);
      if (slots[slot] === 0) slots[slot] = marks.push({ x, y, pose, fate, g: Infinity, count: 0 });
      const shared = marks[(slots[slot] ?? 0) - 1];
      if (!shared) return;
      if ((RANKS[fate] as number) > (RANKS[shared.fate] as number)) shared.fate = fate;
      shared.g = Math.min(shared.g, read(nodes, node, G));
      shared.count++;
    };
    for (let node = moment.from; node < moment.to; node++) eachSpot(nodes, node, gather);
    for (const { x, y, pose, fate, g, count } of marks) {
      const fill = fate === WAITING ? accent : fate === CUT_OFF ? background : seen;
      mark(x, y, pose, fill, labels ? `${g}` : count > 1 ? `×${count}` : '');
      if (fate === CUT_OFF)
        pen.line(loop(SHAPES[pose] as Point[]), accent, 0.025, placeOf(x, y, pose));
    }
  } else paintPixels(pen, moment, [accent, fade(accent, 0.35)]);

  const lines: Point[][] = [];
  const point = (at: number): Point => [(segments[at] ?? 0) / 2, (segments[at + 1] ?? 0) / 2];
  for (let at = Math.max(0, segments.length - 4 * LONGEST_LINE); at < segments.length; at += 4)
    lines.push([point(at), point(at + 2)]);
  pen.lines(lines, piece, Math.max(0.06, 2 / pen.cellSize));
  for (const node of detailed ? path.slice(-LONGEST_LINE) : []) {
    const text = labels ? `${read(nodes, node, G)}` : '';
    eachSpot(nodes, node, (x, y, pose) => mark(x, y, pose, piece, text));
  }
}

/** A ring where the keys point. */
export function paintCursor(pen: Pen, [x, y]: Spot): void {
  pen.line(loop(regular(24, 0.34)), pen.theme.ink, 0.05, [x / 2, y / 2]);
}

/** A large board's states, as at most one pixel a cell. The frontier comes out on top. */
function paintPixels(pen: Pen, moment: Moment, colours: Colour[]): void {
  const { trace, step, from, to } = moment;
  const { left, top, right, bottom } = pen.visible;
  const cells = Math.ceil(Math.max(right - left, bottom - top, 1) / BITMAP_SIDE);
  const width = Math.ceil((right - left) / cells) || 1;
  const height = Math.ceil((bottom - top) / cells) || 1;
  const pixels = new Uint32Array(width * height);
  const [waiting, seen] = colours.map(
    ([red, green, blue, alpha]) =>
      (red | (green << 8) | (blue << 16) | ((alpha * 255) << 24)) >>> 0,
  ) as [number, number];
  const plot = (x: number, y: number, _: number, node: number): void => {
    const [column, row] = [((x - 1) >> 1) - left, ((y - 1) >> 1) - top];
    if (column < 0 || column >= right - left) return;
    const at = Math.floor(row / cells) * width + Math.floor(column / cells);
    if (pixels[at] !== waiting) pixels[at] = fateAt(trace.nodes, node, step) ? seen : waiting;
  };
  for (let node = from; node < to; node++) eachSpot(trace.nodes, node, plot);
  const { x, y, scale } = pen.camera;
  const size = cells * scale;
  const bitmap = { width, height, pixels };
  pen.surface.image(bitmap, x + left * scale, y + top * scale, width * size, height * size);
}
