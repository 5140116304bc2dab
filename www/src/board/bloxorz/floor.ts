import { tinted } from '../bitmap.ts';
import { type Colour, fade, mix, SHADE, tone, WHITE } from '../colour.ts';
import type { Frame } from '../frame.ts';
import { add, between, loop, type Point, path, rounded, smooth, span, turn } from '../geometry.ts';
import type { Pen } from '../pen.ts';
import { centre, VECTORS } from '../position.ts';
import { eventOf, phases } from '../timing.ts';
import { paintFalling } from './block.ts';
import { RETURN } from './pose.ts';
import {
  FRAGILE,
  GOAL,
  isBridge,
  isEmpty,
  PRESENT_BRIDGE,
  THICKNESS,
  type Tiles,
  tilesOf,
  VOID,
} from './tiles.ts';
import { channelsTo, UNWIRED } from './wiring.ts';

const HALF = 0.475;
const THIN = 0.13;
/** How far below the tiles their shadow lies. */
const DEPTH = 1;

const lower = (points: Point[], depth: number) => points.map((point) => add(point, [0, 0, -depth]));

/** A slab's top, the outline of its sides, and its right side alone. */
function slab(steps: number, depth: number) {
  const top = rounded(HALF, HALF, steps && 0.09, steps);
  const [rightmost, corner] = [2 * steps + 1, 2 * steps + 2 + (steps >> 1)];
  const right = top.slice(rightmost, corner + 1);
  const front = top.slice(rightmost, 3 * steps + 4 + steps);
  const skirt = (edge: Point[]) => [...lower(edge, depth), ...[...edge].reverse()];
  return { top, sides: skirt(front), right: skirt(right) };
}

const SLABS = [0, 3].map((steps) => ({ thick: slab(steps, THICKNESS), thin: slab(steps, THIN) }));
const CRACKS = [
  path(-0.46, -0.14, -0.18, -0.04, 0.02, -0.16, 0.14, -0.46),
  path(-0.18, -0.04, -0.04, 0.2, -0.14, 0.46),
  path(-0.04, 0.2, 0.22, 0.1, 0.46, 0.2),
];
const GHOST = loop(rounded(0.43, 0.43, 0.09));
const PLANKS = [path(-0.3, -HALF, -0.3, HALF), path(0.3, -HALF, 0.3, HALF)];

export function paintFloor(pen: Pen, frame: Frame): void {
  const { layout, motion, reach, editing } = frame;
  const { theme } = pen;
  const tiles = tilesOf(frame);
  const { thick, thin } = SLABS[Number(pen.cellSize > 20 && !crowded(pen))] as (typeof SLABS)[0];
  const aftermath = phases(motion)[1];
  const landing = motion?.report.refusal?.effect === 'breaks' && eventOf(motion, 'moved')?.to;
  const broken = landing && aftermath > 0.08 && aftermath < 1 ? centre(landing) : undefined;
  const presence = presenceOf(frame, tiles);
  const look = (colour: Colour) => ({
    top: colour,
    sides: tone(colour, theme.dark ? -0.38 : -0.26),
    right: tone(colour, theme.dark ? -0.55 : -0.4),
  });
  const looks = [theme.floor, tone(theme.floor, theme.dark ? 0.035 : 0.2), theme.fragile]
    .flatMap((colour) => [colour, tinted(colour, theme)])
    .map(look);
  const crack = tone(theme.fragile, -0.3);
  const tops: (() => void)[] = [];

  paintDepth(pen, tiles);
  paintFalling(pen, frame, -Infinity);
  if (broken) paintShards(pen, broken, span(aftermath, 0.08, RETURN));
  pen.eachCell((column, row) => {
    const tile = tiles(column, row);
    const at: Point = [column + 0.5, row + 0.5];
    if (tile === VOID) {
      if (editing) pen.polygon(thick.top, fade(theme.ink, 0.06), at);
      return;
    }
    const reached = reach?.[row * layout.columns + column] ? 1 : 0;
    const kind = tile === FRAGILE ? 2 : (row + column) % 2;
    let colours = looks[kind * 2 + reached] as (typeof looks)[0];
    let own = pen;
    if (tile === GOAL) colours = look(theme.goal);
    if (broken?.[0] === at[0] && broken[1] === at[1]) own = pen.faded(span(aftermath, RETURN, 1));
    if (isBridge(tile)) {
      const { colour } = channelsTo(layout, { row, column })?.[0] ?? UNWIRED;
      const open = 1 - presence(column, row);
      const deck = mix(tone(theme.floor, theme.dark ? 0 : 0.6), colour, 0.4);
      colours = look(reached ? tinted(deck, theme) : deck);
      if (open) {
        pen
          .faded(open)
          .polygon(GHOST, fade(reached ? theme.accent : colour, reached ? 0.25 : 0.07), at);
        pen.faded(open).line(GHOST, fade(colour, 0.55), 0.03, at);
        own = pen.faded(1 - span(open, 0.6, 1), swing(tiles, column, row, open));
      }
    }
    const shape = tile === FRAGILE || isBridge(tile) ? thin : thick;
    if (pen.camera.tilt) {
      own.polygon(shape.sides, colours.sides, at);
      const next = tiles(column + 1, row);
      if (isEmpty(next) || next === FRAGILE) own.polygon(shape.right, colours.right, at);
    }
    const top = () => {
      own.polygon(shape.top, colours.top, at);
      if (tile === FRAGILE) own.lines(CRACKS, crack, 0.025, at);
      if (isBridge(tile)) own.lines(PLANKS, fade(colours.sides, 0.5), 0.025, at);
    };
    // A bridge in mid-swing hangs below the other tiles.
    if (own !== pen) top();
    else tops.push(top);
  });
  // Cut into layers, a falling block passes behind the near tiles and before the far ones.
  paintFalling(pen, frame, -THICKNESS);
  for (const top of tops) top();
}

/** Whether so many cells show that trimmings would slow the frame. */
export const crowded = ({ visible: { left, top, right, bottom } }: Pen) =>
  (right - left) * (bottom - top) > 420;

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
function swing(tiles: Tiles, column: number, row: number, open: number) {
  const firm = ([x, y]: Point) => {
    const tile = tiles(column - x, row - y);
    return tile !== VOID && !isBridge(tile);
  };
  const { left, up, right, down } = VECTORS;
  const away = [right, left, down, up].find(firm) ?? right;
  return turn(add([column + 0.5, row + 0.5], away, -0.5), away, open);
}

/** The soft shadow that the whole board casts far below itself. */
function paintDepth(pen: Pen, tiles: Tiles): void {
  if (!pen.camera.tilt || crowded(pen)) return;
  const runs: [left: number, right: number, row: number][] = [];
  pen.eachCell((column, row) => {
    if (isEmpty(tiles(column, row))) return;
    const last = runs.at(-1);
    if (last?.[1] === column && last[2] === row) last[1]++;
    else runs.push([column, column + 1, row]);
  });
  const colour = pen.theme.dark ? ([0, 0, 0, 0.1] as const) : fade(SHADE, 0.022);
  for (const spread of [-0.1, 0, 0.1, 0.2]) {
    const shapes = runs.map(([left, right, row]) =>
      rounded(
        (right - left) / 2 + spread,
        0.5 + Math.max(0, spread),
        Math.max(0, spread * 1.5),
      ).map((point) => add(point, [(left + right) / 2, row + 0.5 + Math.min(0, spread)])),
    );
    pen.polygons(shapes, fade(colour, pen.camera.tilt), [0.1, 0, -DEPTH]);
  }
}

function paintShards(pen: Pen, at: Point, time: number): void {
  const rim = path(-1, -1, 0.3, -1, 1, -1, 1, 0.4, 1, 1, -0.3, 1, -1, 1, -1, -0.3, -1, -1);
  rim.slice(1).forEach((corner, index) => {
    const previous = rim[index] as Point;
    const outward = between(previous, corner, 0.5);
    const tumble = turn(add(at, outward, 0.3), index % 2 ? [1, 0] : [0, 1], time * (index - 3.5));
    const fall: Point = [0, 0, -time * (2 + (index % 3) + time * 3)];
    const own = pen.faded(1 - span(time, 0.5, 1), (point) =>
      add(add(tumble(point), outward, time * 0.9), fall),
    );
    const shard = [at, add(at, previous, HALF), add(at, corner, HALF)];
    own.polygon(shard, mix(pen.theme.fragile, index % 2 ? SHADE : WHITE, 0.15));
  });
}
