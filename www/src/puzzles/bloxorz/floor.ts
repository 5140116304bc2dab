import { tinted } from '../../paint/bitmap.ts';
import { type Colour, fade, mix, SHADE, tone } from '../../paint/colour.ts';
import type { Frame } from '../../paint/frame.ts';
import {
  add,
  type Box,
  facing,
  type Point,
  path,
  rectangle,
  rounded,
  smooth,
  span,
  turn,
} from '../../paint/geometry.ts';
import type { Pen } from '../../paint/pen.ts';
import { VECTORS } from '../../paint/position.ts';
import { eventOf, phases } from '../../paint/timing.ts';
import { brokenAt, paintFalling } from './block.ts';
import { RETURN } from './pose.ts';
import {
  FRAGILE,
  GOAL,
  isBridge,
  PRESENT_BRIDGE,
  THICKNESS,
  type Tiles,
  tilesOf,
  VOID,
} from './tiles.ts';
import { channelsTo, UNWIRED } from './wiring.ts';

type Test = (column: number, row: number) => boolean;

const THIN = 0.15;
/** How far below the tiles their shadow lies. */
const DEPTH = 0.85;

/** A slab's top, its whole outline, and its right side alone. */
function slab(steps: number, depth: number) {
  const rim = rounded(0.5, 0.5, steps && 0.08, steps);
  const lower = (points: Point[]) => points.map((point) => add(point, [0, 0, -depth]));
  // The outline drops to the underside at the rightmost point, and comes up at the leftmost.
  const rightmost = 2 * steps + 1;
  const right = rim.slice(rightmost, 2 * steps + 3 + (steps >> 1));
  return {
    rim,
    top: rounded(0.478, 0.474, steps && 0.07, steps),
    sides: [...rim.slice(0, rightmost + 1), ...lower(rim.slice(rightmost)), ...rim.slice(-1)],
    right: [...lower(right), ...right.reverse()],
  };
}

const SQUARE = { thick: slab(0, THICKNESS), thin: slab(0, THIN) };
const ROUNDED = { thick: slab(3, THICKNESS), thin: slab(3, THIN) };
const SIDES = Object.values(VECTORS);
const CRACKS = SIDES.map((side) => [
  facing(path(-0.46, -0.14, -0.18, -0.04, 0.02, -0.16, 0.14, -0.46), side),
  facing(path(-0.18, -0.04, -0.04, 0.2, 0.22, 0.1, 0.46, 0.2), side),
]);
const GHOST = SIDES.flatMap((side) => [
  facing(path(0.43, -0.08, 0.43, 0.08), side),
  facing(path(0.43, 0.26, 0.43, 0.38, 0.38, 0.43, 0.26, 0.43), side),
]);
const PLANKS = [path(-0.32, -0.46, -0.32, 0.46), path(0.32, -0.46, 0.32, 0.46)];

export function paintFloor(pen: Pen, frame: Frame): void {
  const { layout, motion, reach, editing, coordinates } = frame;
  const { theme, visible } = pen;
  const tiles = tilesOf(frame);

  // Where many cells show, trimmings would slow the frame.
  const crowded = (visible.right - visible.left) * (visible.bottom - visible.top) > 360;
  const { thick, thin } = pen.cellSize > 20 && !crowded ? ROUNDED : SQUARE;
  const aftermath = phases(motion)[1];
  const falling = motion?.report.refusal && aftermath > 0 && aftermath < RETURN;
  const broken = brokenAt(frame);
  const presence = presenceOf(frame, tiles);
  const look = (colour: Colour) => ({
    top: colour,
    sides: tone(colour, theme.dark ? -0.4 : -0.22),
    right: tone(colour, theme.dark ? -0.58 : -0.36),
  });
  const looks = [theme.floor, tone(theme.floor, theme.dark ? 0.04 : 0.28), theme.fragile]
    .flatMap((colour) => [colour, tinted(colour, theme)])
    .map(look);
  const crack = mix(tone(theme.fragile, -0.25), theme.piece, 0.15);
  const edges: (() => void)[] = [];
  const tops: (() => void)[] = [];
  const isFirm = (column: number, row: number) => {
    const tile = tiles(column, row);
    return tile !== VOID && !isBridge(tile);
  };
  // Rows of tiles can share the dark ground that shows between them, unless a block falls by.
  const shared = crowded && !falling && !broken;

  // The board's shadow shows only past a tile's near and right edges.
  const casts: Test = (column, row) =>
    (isFirm(column, row) || presence(column, row) > 0.8) &&
    !(isFirm(column + 1, row) && isFirm(column, row + 1) && isFirm(column + 1, row + 1));
  const shadow = theme.dark ? ([0, 0, 0, 0.32] as const) : fade(SHADE, 0.075);
  pen.polygons(runs(pen, casts), fade(shadow, pen.camera.tilt), [0.14, 0, -DEPTH]);
  paintFalling(pen, frame, -Infinity);
  if (shared) for (const run of runs(pen, isFirm)) pen.polygon(run, look(theme.floor).sides);
  pen.eachCell((column, row) => {
    const tile = tiles(column, row);
    const at: Point = [column + 0.5, row + 0.5];
    if (tile === VOID) {
      if (editing || coordinates) pen.polygon(thick.top, fade(theme.ink, 0.06), at);
      return;
    }
    const reached = reach?.[row * layout.columns + column] ? 1 : 0;
    const kind = tile === FRAGILE ? 2 : (row + column) % 2;
    let colours = looks[kind * 2 + reached] as (typeof looks)[0];
    let own = pen;
    if (tile === GOAL)
      colours = { ...colours, top: reached ? tinted(theme.goal, theme) : theme.goal };
    if (broken?.[0] === at[0] && broken[1] === at[1]) own = pen.faded(span(aftermath, RETURN, 1));
    if (isBridge(tile)) {
      const { colour } = channelsTo(layout, { row, column })?.[0] ?? UNWIRED;
      const open = 1 - presence(column, row);
      const deck = mix(tone(theme.floor, theme.dark ? 0 : 0.6), colour, 0.4);
      colours = look(reached ? tinted(deck, theme) : deck);
      if (open) {
        if (reached) pen.polygon(thin.top, fade(theme.accent, 0.25 * open), at);
        pen.lines(GHOST, fade(colour, 0.7 * open), 0.03, at);
        own = pen.faded(1 - span(open, 0.6, 1), swing(isFirm, column, row, open));
      }
    }
    const shape = tile === FRAGILE || isBridge(tile) ? thin : thick;
    const exposed = !isFirm(column + 1, row);
    if (!shared || exposed || !isFirm(column, row + 1) || isBridge(tile)) {
      own.polygon(shape.sides, colours.sides, at);
    }
    const top = () => {
      if (falling && own === pen) pen.polygon(shape.rim, colours.sides, at);
      own.polygon(shape.top, colours.top, at);
      if (tile === FRAGILE) own.lines(CRACKS[(column + row * 3) % 4] ?? [], crack, 0.022, at);
      if (isBridge(tile)) own.lines(PLANKS, fade(colours.sides, 0.5), 0.025, at);
    };
    // A bridge in mid-swing hangs below the other tiles.
    if (own !== pen) return top();
    if (exposed) edges.push(() => pen.polygon(shape.right, colours.right, at));
    tops.push(top);
  });
  for (const edge of edges) edge();
  // Cut into layers, a falling block passes behind the near tiles and before the far ones.
  paintFalling(pen, frame, -THICKNESS);
  for (const top of tops) top();
}

/** How far each bridge cell is in place, from 0 to 1. */
function presenceOf({ motion, layout }: Frame, tiles: Tiles) {
  const { appeared = [], vanished = [] } = eventOf(motion, 'bridges') ?? {};
  const moving = new Set(
    [...appeared, ...vanished].map((at) => at.row * layout.columns + at.column),
  );
  const time = smooth(span(phases(motion)[1], 0.15, 1));
  return (column: number, row: number) =>
    Math.abs(
      Number(tiles(column, row) === PRESENT_BRIDGE) -
        (moving.has(row * layout.columns + column) ? time : 0),
    );
}

/** A bridge cell hangs from the side on which it has firm ground. */
function swing(isFirm: Test, column: number, row: number, open: number) {
  const { left, up, right, down } = VECTORS;
  const away = [right, left, down, up].find(([x, y]) => isFirm(column - x, row - y)) ?? right;
  return turn(add([column + 0.5, row + 0.5], away, -0.5), away, open);
}

/** The visible cells that pass a test, as one rectangle for each unbroken run in a row. */
function runs(pen: Pen, test: Test): Point[][] {
  const boxes: Box[] = [];
  pen.eachCell((column, row) => {
    if (!test(column, row)) return;
    const last = boxes.at(-1);
    if (last?.right === column && last.top === row) last.right++;
    else boxes.push({ left: column, top: row, right: column + 1, bottom: row + 1 });
  });
  return boxes.map(rectangle);
}
