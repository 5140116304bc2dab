import { tinted } from '../bitmap.ts';
import { type Colour, fade, mix, SHADE, tone } from '../colour.ts';
import type { Frame } from '../frame.ts';
import { add, facing, lerp, type Point, path, rectangle, rounded, smooth } from '../geometry.ts';
import type { Painter } from '../painter.ts';
import type { Pen } from '../pen.ts';
import { cellsOf, centre, VECTORS } from '../position.ts';
import type { Theme } from '../theme.ts';
import { eventOf, phases } from '../timing.ts';
import { GAP, paintWalker, stride } from './walker.ts';

/** In the order of their bits in a cell's sum of walls. */
const SIDES = [VECTORS.left, VECTORS.up, VECTORS.right, VECTORS.down];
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
  if (rows * columns < 900) {
    for (const spread of [0.12, 0.18, 0.24]) {
      const shadow = rounded(columns / 2 + spread, rows / 2 + spread, spread * 1.3);
      pen.polygon(shadow, fade(SHADE, 0.035), [columns / 2, rows / 2 + 0.08]);
    }
  }
  pen.polygon(rectangle(visible), base);
  const square = rounded(0.5, 0.5);
  const chequer = mix(base, theme.floor, 0.35);
  const tints = [tinted(base, theme), tinted(chequer, theme)];
  pen.eachCell((column, row) => {
    const odd = (row + column) % 2;
    const colour = reach?.[row * columns + column]
      ? tints[odd]
      : odd && pen.cellSize > 20 && chequer;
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
    SIDES.forEach((side, bit) => {
      const at: Point = [column + 0.5 + side[0] / 2, row + 0.5 + side[1] / 2];
      const outer = at[0] % columns === 0 || at[1] % rows === 0;
      if (!((sum >> bit) & 1)) {
        if (outer) paintExit(pen.faded(isAt(at, 1) ? 1 - closing : 1), at, side);
      } else if (outer) border.push(edge(at, side, 0.5));
      else if (bit < 2 && !(pushed && isAt(at, 0))) inner.push(edge(at, side, 0.36));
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
  if (bars.length < 500 && pen.cellSize > 16) {
    pen.lines(bars, fade(SHADE, 0.14), width, [0.02, 0.07]);
    pen.lines(bars, tone(colour, -0.32), width, [0, 0.025]);
    pen.lines(bars, colour, width, [0, -0.02]);
  } else {
    for (const bar of bars) pen.line(bar, colour, width);
  }
}

function paintExit(pen: Pen, at: Point, side: Point): void {
  const { goal } = pen.theme;
  pen.polygon(facing(MAT, side), fade(goal, 0.16), add(at, side, 0.04));
  pen.line(facing(CHEVRON, side), goal, 0.075, at);
}

export const walls: Painter = {
  tilts: false,
  capacity: 1600,

  outline: ({ rows, columns }) => path(-MARGIN, -MARGIN, columns + MARGIN, rows + MARGIN),

  texel(code, x, y, theme) {
    const walled = [x, y, 1 - x, 1 - y].some((gap, bit) => gap < 0.12 && (code >> bit) & 1);
    return walled ? theme.wall : ground(theme);
  },

  floor: paintFloor,
  fittings: paintWalls,
  piece: paintWalker,
};
