// The colours and emblems that tell which switch works which bridge.

import type { Cell, Layout } from '#core';
import { type Colour, fade } from '../../paint/colour.ts';
import type { Frame } from '../../paint/frame.ts';
import {
  add,
  arch,
  between,
  loop,
  type Point,
  path,
  regular,
  rounded,
  smooth,
  span,
} from '../../paint/geometry.ts';
import { memo } from '../../paint/memo.ts';
import type { Pen } from '../../paint/pen.ts';
import { middle, same } from '../../paint/position.ts';
import { phases } from '../../paint/timing.ts';

/** Shared by switches that work the same cells. */
interface Channel {
  colour: Colour;
  emblem: Point[];
}

// Their counts have no common factor, so pairs repeat only after 42 channels.
const COLOURS: Colour[] = [
  [59, 125, 232, 1],
  [208, 72, 150, 1],
  [104, 158, 46, 1],
  [134, 94, 226, 1],
  [204, 142, 16, 1],
  [22, 156, 186, 1],
];
const EMBLEMS = [
  regular(3, 1.2).map((point) => add(point, [0, 0.2])),
  regular(16, 0.9),
  regular(10, 1.25, 0.55),
  rounded(0.8, 0.8),
  regular(8, 1.3, 0.5),
  rounded(1.1, 0.42),
  path(-0.9, -0.9, 0.9, -0.9, -0.9, 0.9, 0.9, 0.9),
];

export const UNWIRED: Channel = { colour: [128, 138, 152, 1], emblem: [] };

const wiringOf = memo(({ wires, columns }: Layout) => {
  const channels = new Map<string, Channel>();
  const sources = new Map<number, Channel>();
  const targets = new Map<number, Channel[]>();
  const index = ({ row, column }: Cell) => row * columns + column;
  for (const wire of wires) {
    const cells = wire.targets.map(({ at }) => index(at)).sort();
    const channel = channels.get(cells.join()) ?? {
      colour: COLOURS[channels.size % COLOURS.length] as Colour,
      emblem: EMBLEMS[channels.size % EMBLEMS.length] as Point[],
    };
    channels.set(cells.join(), channel);
    sources.set(index(wire.at), channel);
    for (const cell of cells) {
      const known = targets.get(cell) ?? [];
      if (known.length < 4 && !known.includes(channel)) targets.set(cell, [...known, channel]);
    }
  }
  return { sources, targets };
});

/** The channel of a switch or a split tile. */
export const channelFrom = (layout: Layout, { row, column }: Cell) =>
  wiringOf(layout).sources.get(row * layout.columns + column) ?? UNWIRED;

/** The first few channels that work a bridge, or that send a cube to a cell. */
export const channelsTo = (layout: Layout, { row, column }: Cell) =>
  wiringOf(layout).targets.get(row * layout.columns + column);

export function paintEmblem(
  pen: Pen,
  { emblem }: Channel,
  at: Point,
  size: number,
  colour: Colour,
) {
  const scaled = emblem.map((point) => add(at, point, size));
  pen.polygon(scaled, colour);
}

const RING = loop(rounded(0.5, 0.5, 0.14));

/** The wires of the cell in focus, and a spark along each wire of a switch that is pressed. */
export function paintWires(pen: Pen, { layout, focus, motion }: Frame): void {
  const pressed = motion?.report.events.flatMap((event) =>
    event.type === 'pressed' ? [event.at] : [],
  );
  if (!focus && !pressed?.length) return;
  const time = phases(motion)[1];
  for (const { at, targets } of layout.wires) {
    const fired = time > 0 && pressed?.some((cell) => same(cell, at));
    const shown = same(at, focus) || targets.some((target) => same(target.at, focus));
    if (!fired && !shown) continue;
    const { colour } = channelFrom(layout, at);
    const start = middle(at);
    const along = (end: Point, part: number) =>
      add(between(start, end, part), [0, 0, arch(part) * 1.1 + 0.1]);
    const ends = targets.slice(0, 64).map((target) => middle(target.at));
    const arcs = (from: number, to: number) =>
      ends.map((end) =>
        Array.from({ length: 21 }, (_, step) => along(end, from + ((to - from) * step) / 20)),
      );
    if (shown) {
      for (const cell of [start, ...ends]) pen.line(RING, colour, 0.07, cell);
      pen.lines(arcs(0, 1), fade(pen.theme.background, 0.7), 0.11);
      pen.lines(arcs(0, 1), colour, 0.055);
      for (const end of ends) pen.circle(along(end, 1), 0.09, colour);
    }
    if (fired) {
      const own = pen.faded(1 - span(time, 0.5, 0.8));
      own.lines(arcs(smooth(span(time, 0.1, 0.7)), span(time, 0, 0.4)), colour, 0.06);
    }
  }
}
