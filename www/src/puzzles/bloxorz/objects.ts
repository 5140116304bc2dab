// What stands on the tiles: the goal's hole, switches, split tiles and emblems.

import type { Cell, Piece } from '#core';
import { LEAN } from '../../paint/camera.ts';
import { type Colour, fade, mix, SHADE, tone, WHITE } from '../../paint/colour.ts';
import type { Frame } from '../../paint/frame.ts';
import {
  add,
  facing,
  lerp,
  loop,
  type Point,
  path,
  regular,
  rounded,
  span,
} from '../../paint/geometry.ts';
import type { Pen } from '../../paint/pen.ts';
import { middle, same, VECTORS } from '../../paint/position.ts';
import { eventOf, phases } from '../../paint/timing.ts';
import {
  FLOOR,
  GOAL,
  HEAVY_SWITCH,
  isBridge,
  isButton,
  SOFT_SWITCH,
  SPLIT,
  START,
  tilesOf,
  VOID,
} from './tiles.ts';
import { channelFrom, channelsTo, paintEmblem } from './wiring.ts';

const SIDES = Object.values(VECTORS);
const DISC = regular(32, 0.31);
const CROSS = SIDES.flatMap((side) => facing(path(0.22, 0, 0.38, 0.18, 0.18, 0.38), side));
const HALVES = [1, -1].map((sign) =>
  facing(
    DISC.slice(0, 17).map((point) => add([0.07, 0], point, 1.05)),
    [sign, 0],
  ),
);
const CORNERS = SIDES.map((side) => facing(path(0.36, 0.18, 0.36, 0.36, 0.18, 0.36), side));

export function paintObjects(pen: Pen, frame: Frame): void {
  const { layout, scene, motion } = frame;
  const { theme } = pen;
  const tiles = tilesOf(frame);
  const landing = eventOf(motion, 'moved')?.to;
  const [step, aftermath] = phases(motion);
  pen.eachCell((column, row) => {
    const tile = tiles(column, row);
    if (tile === VOID || (tile === FLOOR && !layout.wires.length)) return;
    const cell = { row, column };
    const at = middle(cell);
    if (tile === GOAL) paintHole(pen, at);
    if (tile === START && !scene.piece) {
      pen.polygon(rounded(0.33, 0.33, 0.08), fade(theme.piece, 0.45), at);
      pen.line(loop(rounded(0.33, 0.33, 0.08)), theme.piece, 0.06, at);
    }
    const button = isButton(tile);
    if (button) {
      const channel = channelFrom(layout, cell);
      const before = covers(scene.piece, cell);
      const landed = lerp(before, covers(landing ?? scene.piece, cell), span(step, 0.6, 1));
      const pressed = lerp(landed, covers(motion?.after.piece, cell), aftermath);
      const height = (tile === HEAVY_SWITCH ? 0.17 : tile === SPLIT ? 0.07 : 0.13) * (1 - pressed);
      if (tile === SOFT_SWITCH) pen.circle(at, 0.39, fade(SHADE, 0.16));
      const shapes = tile === SPLIT ? HALVES : [tile === SOFT_SWITCH ? DISC : CROSS];
      for (const shape of shapes) paintButton(pen, shape, at, height, channel.colour);
      const top = add(at, [0, 0, height]);
      if (tile !== SPLIT) paintEmblem(pen, channel, top, 0.14, WHITE);
      else for (const x of [-0.22, 0.22]) paintEmblem(pen, channel, add(top, [x, 0]), 0.085, WHITE);
    }
    const channels = layout.wires.length ? channelsTo(layout, cell) : undefined;
    channels?.forEach((channel, index, { length }) => {
      const colour = tone(channel.colour, theme.dark ? 0.35 : -0.12);
      const offset: Point = length > 1 ? [index % 2 ? 0.19 : -0.19, 0] : [0, 0];
      const spot = add(add(at, offset), [0, length > 2 ? (index > 1 ? 0.19 : -0.19) : 0]);
      const bridge = isBridge(tile);
      // Any other target is where a cube arrives.
      if (!bridge && !index && tile !== SPLIT) pen.lines(CORNERS, colour, 0.05, at);
      if (!button && tile !== GOAL) paintEmblem(pen, channel, spot, bridge ? 0.13 : 0.1, colour);
    });
  });
}

const covers = (piece: Piece | undefined, cell: Cell) =>
  Number(
    Object.values(piece ?? {}).some((part) => typeof part !== 'string' && same(cell, part as Cell)),
  );

function paintButton(pen: Pen, shape: Point[], at: Point, height: number, colour: Colour): void {
  const up: Point = [0, 0, height];
  const sides = shape.flatMap((from, index) => {
    const to = shape[(index + 1) % shape.length] as Point;
    const shows = to[0] - from[0] < LEAN * (to[1] - from[1]);
    return shows ? [[from, add(from, up), add(to, up), to]] : [];
  });
  pen.polygons(sides, tone(colour, -0.4), at);
  pen.polygon(shape, colour, add(at, up));
}

function paintHole(pen: Pen, at: Point): void {
  const { goal } = pen.theme;
  const { tilt } = pen.camera;

  // The far and left walls show, and the dark between them.
  const [x, y] = [0.035 * tilt, 0.15 * tilt];
  pen.polygon(rounded(0.35, 0.35, 0.05), mix(goal, SHADE, 0.6), at);
  pen.polygon(rounded(0.35 - x, 0.35 - y, 0.05), mix(goal, SHADE, 0.92), add(at, [x, y]));
}
