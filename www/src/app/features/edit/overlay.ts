// What the editor draws over the board.

import type { Cell, Layout, LevelAnalysis, Part } from '#core';
import { type Colour, fade, tone, WHITE } from '../../../paint/colour.ts';
import { add, loop, type Point, path, regular, rounded } from '../../../paint/geometry.ts';
import type { Pen } from '../../../paint/pen.ts';
import { middle, same, VECTORS } from '../../../paint/position.ts';
import { channelFrom } from '../../../puzzles/bloxorz/wiring.ts';
import { PUZZLES } from '../../../puzzles/registry.ts';
import { words } from '../../../words/page.ts';
import type { Edge } from './grid.ts';
import type { Wiring } from './wiring.ts';

const SQUARE = rounded(0.5, 0.5);
const RING = loop(rounded(0.5, 0.5, 0.14));
const CROSS = [path(-0.08, -0.08, 0.08, 0.08), path(-0.08, 0.08, 0.08, -0.08)];
/** The cell width, in CSS pixels, below which small marks are only noise. */
const LEGIBLE = 8;

export interface Marks {
  layout: Layout;
  /** Where the pointer or the keyboard is. */
  cursor: Cell | Edge | undefined;
  flaw: Cell | undefined;
  unneeded: LevelAnalysis | undefined;
  /** By Make it harder. */
  changed: Part[];
  wiring: Wiring | undefined;
}

export function paintMarks(pen: Pen, marks: Marks): void {
  const { layout, cursor, flaw, unneeded, changed, wiring } = marks;
  const { accent, wall } = pen.theme;
  paintCorners(pen);
  if (PUZZLES[layout.puzzle].madeOf === 'tiles') paintRulers(pen);
  if (unneeded) paintUnneeded(pen, layout, unneeded);
  for (const part of changed) circle(pen, part);
  if (flaw && !same(flaw, wiring?.source)) ring(pen, flaw, wall);
  if (wiring) paintWiring(pen, layout, wiring);
  if (cursor && 'side' in cursor) pen.line(bar(cursor, 0.4), fade(accent, 0.6), 0.16);
  else if (cursor) ring(pen, cursor, accent);
}

function outline(pen: Pen, shape: Point[], at: Point, colour: Colour): void {
  const width = Math.max(0.06, 2.5 / pen.cellSize);
  pen.line(shape, pen.theme.background, width + 2 / pen.cellSize, at);
  pen.line(shape, colour, width, at);
}

function ring(pen: Pen, at: Cell, colour: Colour): void {
  outline(pen, RING, middle(at), colour);
}

/** Round, unlike the cursor, and large enough to find where the cells are tiny. */
function circle(pen: Pen, part: Part): void {
  const radius = Math.max(0.32, 9 / pen.cellSize);
  outline(pen, loop(regular(32, radius)), centreOf(part), pen.theme.accent);
}

function centreOf({ at, side }: Part): Point {
  return side ? add(middle(at), VECTORS[side], 0.5) : middle(at);
}

function bar(edge: Edge, half: number): Point[] {
  const [x, y] = VECTORS[edge.side];
  return [-half, half].map((along) => add(centreOf(edge), [y, x], along));
}

/** Dots to draw walls between, and to count empty cells by. */
function paintCorners(pen: Pen): void {
  if (!pen.camera.detailed) return;
  const dot = regular(8, 1.2 / pen.cellSize);
  const dots: Point[][] = [];
  pen.eachCell((x, y) => x && y && dots.push(dot.map((corner) => add(corner, [x, y]))));
  pen.polygons(dots, fade(pen.theme.ink, 0.35));
}

function paintUnneeded(
  pen: Pen,
  { columns }: Layout,
  { untouched, idle = [] }: LevelAnalysis,
): void {
  if (pen.cellSize < LEGIBLE) return;
  const { background, ink } = pen.theme;
  const { left, top, right, bottom } = pen.visible;
  const shows = ([x, y]: Point): boolean => x >= left && x <= right && y >= top && y <= bottom;
  const inRows = untouched.filter((index) => index >= top * columns && index < bottom * columns);
  const tiles = Array.from(inRows, (index) =>
    middle({ row: Math.floor(index / columns), column: index % columns }),
  ).filter(shows);
  const parts = idle.filter((part) => shows(centreOf(part)));
  const buttons = parts.filter(({ side }) => !side).map(centreOf);
  const walls = parts.flatMap(({ at, side }) => (side ? [bar({ at, side }, 0.36)] : []));
  const each = (spots: Point[], shapes: Point[][]): Point[][] =>
    spots.flatMap((at) => shapes.map((shape) => shape.map((point) => add(point, at))));
  pen.polygons(each(tiles, [SQUARE]), fade(background, 0.6));
  pen.lines(each(tiles, CROSS), fade(ink, 0.5), 0.04);
  pen.polygons(each(buttons, [rounded(0.2, 0.2, 0.2)]), background);
  pen.lines(walls, fade(background, 0.75), 0.2);
  pen.lines(each(parts.map(centreOf), CROSS), fade(ink, 0.7), 0.04);
}

/** Says on each target what the wire does there. */
function paintWiring(pen: Pen, layout: Layout, { source, first }: Wiring): void {
  const { colour } = channelFrom(layout, source);
  const wired = layout.wires.find((wire) => same(wire.at, source))?.targets ?? [];
  const targets = first ? [{ at: first, verb: 'split' as const }] : wired;
  const lines = targets.map(({ at }) => [middle(source), middle(at)]);
  pen.lines(lines, colour, 0.05);
  for (const { at } of [{ at: source }, ...targets]) ring(pen, at, colour);
  for (const [index, { at, verb }] of targets.entries()) {
    if (verb === 'toggle') continue;
    pen.polygon(rounded(0.42, 0.28, 0.14), tone(colour, -0.25), middle(at));
    pen.text(
      verb === 'split' ? String(index + 1) : words.editor.tags[verb],
      middle(at),
      0.42,
      WHITE,
    );
  }
}

/** The numbers by which the text and the notes name cells, where the margin has room for them. */
function paintRulers(pen: Pen): void {
  if (pen.cellSize < 40) return;
  const { left, top, right, bottom } = pen.visible;
  const number = (index: number, at: Point): void =>
    pen.text(String(index + 1), at, 10 / pen.cellSize, fade(pen.theme.ink, 0.55));
  for (let column = left; column < right; column++) number(column, [column + 0.5, -0.19]);
  for (let row = top; row < bottom; row++) number(row, [-0.21, row + 0.5]);
}
