import { tinted } from '../../paint/bitmap.ts';
import { type Colour, fade, mix, SHADE, tone } from '../../paint/colour.ts';
import type { Frame } from '../../paint/frame.ts';
import {
  add,
  facing,
  lerp,
  loop,
  type Point,
  path,
  rectangle,
  rounded,
  smooth,
} from '../../paint/geometry.ts';
import type { Painter } from '../../paint/painter.ts';
import type { Pen } from '../../paint/pen.ts';
import { cellsOf, centre, isWalled, VECTORS } from '../../paint/position.ts';
import type { Theme } from '../../paint/theme.ts';
import { eventOf, phases } from '../../paint/timing.ts';
import { GAP, paintWalker, stride } from './walker.ts';

/** Room for the walker once it is out. */
const MARGIN = 0.95;
const WALL = 0.14;
const BORDER = 0.17;
const CHEVRON = path(0.24, -0.15, 0.39, 0, 0.24, 0.15);
const MAT = rounded(0.3, 0.38, 0.12).map((point) => add(point, [0.28, 0]));

const ground = ({ floor, dark }: Theme) => tone(floor, dark ? -0.3 : 0.55);
const edge = (at: Point, [x, y]: Point, half: number): Point[] => [
  add(at, [y, x], -half),
  add(at, [y, x], half),
];

function paintFloor(pen: Pen, { layout: { rows, columns }, reach }: Frame): void {
  const { theme, visible } = pen;
  const base = ground(theme);
  pen.polygon(rectangle(visible), base);
  const chequered = rows * columns < 400;
  const square = rounded(0.5, 0.5);
  const chequer = mix(base, theme.floor, 0.35);
  const tints = [tinted(base, theme), tinted(chequer, theme)];
  pen.eachCell((column, row) => {
    const odd = (row + column) % 2;
    const colour = reach?.[row * columns + column] ? tints[odd] : odd && chequered && chequer;
    if (colour) pen.polygon(square, colour, [column + 0.5, row + 0.5]);
  });
}

function paintWalls(pen: Pen, frame: Frame): void {
  const { layout, scene, motion } = frame;
  const { rows, columns } = layout;
  const { theme } = pen;
  const cells = cellsOf(frame);
  const pushed = eventOf(motion, 'pushed');
  const towards = VECTORS[motion?.direction ?? 'down'];
  const ahead = scene.piece && add(centre(scene.piece), towards, 0.5);
  const closing = pushed?.closedExit ? smooth(phases(motion)[1]) : 0;
  const isAt = ([x, y]: Point, distance: number) =>
    ahead && x === ahead[0] + towards[0] * distance && y === ahead[1] + towards[1] * distance;
  const inner: Point[][] = [];
  const border: Point[][] = [];
  pen.eachCell((column, row) => {
    const sum = cells[row * columns + column] as number;
    layout.sides.forEach((name) => {
      const side = VECTORS[name];
      const at: Point = [column + 0.5 + side[0] / 2, row + 0.5 + side[1] / 2];
      const outer = at[0] % columns === 0 || at[1] % rows === 0;
      if (!isWalled(layout, sum, name)) {
        if (outer) paintExit(pen.faded(isAt(at, 1) ? 1 - closing : 1), at, side);
      } else if (outer) border.push(edge(at, side, 0.5));
      else if (side[0] + side[1] < 0 && !(pushed && isAt(at, 0))) inner.push(edge(at, side, 0.36));
    });
  });
  const sliding = pushed && ahead && add(ahead, towards, Math.max(0, stride(frame) - GAP));
  const home = ahead && add(ahead, towards);
  const moving =
    sliding && home && edge(phases(motion)[1] ? home : sliding, towards, lerp(0.36, 0.5, closing));
  if (moving && !closing) inner.push(moving);
  paintBars(pen, inner, theme.wall, WALL);
  if (moving && closing === 1) border.push(moving);
  paintBars(pen, border, theme.ink, BORDER);
  if (moving && closing && closing < 1) {
    paintBars(pen, [moving], mix(theme.wall, theme.ink, closing), lerp(WALL, BORDER, closing));
  }
}

function paintBars(pen: Pen, bars: Point[][], colour: Colour, width: number): void {
  if (bars.length < 300 && pen.cellSize > 16) {
    pen.lines(bars, fade(SHADE, 0.14), width, [0.02, 0.07]);
    pen.lines(bars, tone(colour, -0.32), width, [0, 0.025]);
    pen.lines(bars, colour, width, [0, -0.02]);
  } else {
    // Square ends are far quicker to draw.
    for (const [[left, top], [right, bottom]] of bars as [Point, Point][]) {
      const half = width / 2;
      const box = {
        left: Math.min(left, right) - half,
        top: Math.min(top, bottom) - half,
        right: Math.max(left, right) + half,
        bottom: Math.max(top, bottom) + half,
      };
      pen.polygon(rectangle(box), colour);
    }
  }
}

function paintExit(pen: Pen, at: Point, side: Point): void {
  const { goal } = pen.theme;
  pen.polygon(facing(MAT, side), fade(goal, 0.16), add(at, side, 0.04));
  pen.line(facing(CHEVRON, side), goal, 0.075, at);
}

/** A large maze's border as one line, with a dot at each exit. */
function paintBorder(pen: Pen, frame: Frame): void {
  const { rows, columns } = frame.layout;
  const { ink, goal } = pen.theme;
  const cells = cellsOf(frame);
  const pixel = 1 / pen.cellSize;
  const exits: Point[][] = [];
  frame.layout.sides.forEach((name) => {
    const side = VECTORS[name];
    for (let along = 0; along < (side[0] ? rows : columns); along++) {
      const column = side[0] ? (side[0] > 0 ? columns - 1 : 0) : along;
      const row = side[1] ? (side[1] > 0 ? rows - 1 : 0) : along;
      if (isWalled(frame.layout, cells[row * columns + column] as number, name)) continue;
      exits.push(edge(add([column + 0.5, row + 0.5], side, 0.5), side, 0.15));
      // Any that follow within a few pixels would be drawn on the same spot.
      along += Math.floor(4 * pixel);
    }
  });
  const outline = rectangle({ left: 0, top: 0, right: columns, bottom: rows });
  pen.line(loop(outline), ink, Math.max(BORDER, 1.5 * pixel));
  pen.lines(exits, goal, Math.max(0.6, Math.min(8 * pixel, Math.max(rows, columns) / 30)));
}

export const painter: Painter = {
  tilts: false,
  capacity: 1100,

  outline: ({ rows, columns }) => path(-MARGIN, -MARGIN, columns + MARGIN, rows + MARGIN),

  texel(code, x, y, theme, layout) {
    const gaps = { left: x, up: y, right: 1 - x, down: 1 - y };
    const walled = layout.sides.some((side) => gaps[side] < 0.12 && isWalled(layout, code, side));
    return walled ? mix(theme.wall, theme.floor, 0.25) : ground(theme);
  },

  landmarks: paintBorder,

  floor: paintFloor,
  objects: paintWalls,
  piece: paintWalker,
};
