// A search as a picture that stands alone: each board under its caption, and the legend below.

import type { Layout } from '#core';
import { cameraFor, extent, fittedView } from '../../../board/framing.ts';
import { paintThrough } from '../../../board/picture.ts';
import { type Colour, mix } from '../../../paint/colour.ts';
import { Pen } from '../../../paint/pen.ts';
import type { Surface } from '../../../paint/surface.ts';
import type { Theme } from '../../../paint/theme.ts';
import type { Game } from '../../../player/game.ts';
import type { Algorithm } from '../../../player/search/algorithms.ts';
import type { Choices } from '../../../player/search/choices.ts';
import { legendEntries } from '../../../player/search/legend.ts';
import { cellForNumbers, paintMark } from '../../../player/search/marks.ts';
import { type Moment, momentAt } from '../../../player/search/moment.ts';
import { type Look, searchPicture } from '../../../player/search/picture.ts';
import { Timeline } from '../../../player/search/timeline.ts';
import type { Trace } from '../../../player/search/trace.ts';
import { countsAt } from '../../../player/search/words.ts';
import { PUZZLES } from '../../../puzzles/registry.ts';
import { h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { shownTitle } from '../../state/titles.ts';
import { CLOSING_MS, OPENING_MS, type Picture, type TimedPicture } from './pictures.ts';

/** In pixels. At this size a cell's marks have room for their distances. */
const CELL = 56;
const LARGEST_BOARD = 1100;
const NARROWEST_PANE = 400;
const WIDEST_PAIR = 1400;
const MARGIN = 16;
const CAPTION = 72;
const LINE = 22;
const TEXT = 13;
const SWATCH = 18;
const SWATCH_CELL = 32;

const MOST_FRAMES = 60;
const PLAY_MS = 6000;
const LONGEST_FRAME_MS = 250;

export interface SearchFigure {
  /** As on the screen. */
  still: Picture;
  /** From the start to there. */
  animation(): TimedPicture[];
}

type Search = { algorithm: Algorithm; trace: Trace };

export function searchFigure(
  game: Game,
  choices: Choices,
  traces: Trace[],
  theme: Theme,
): SearchFigure {
  const searches = choices.algorithms.map((algorithm, place) => ({
    algorithm,
    trace: traces[place] as Trace,
  }));
  const timeline = new Timeline<Search>();
  timeline.panes.push(...searches);
  timeline.open(choices, Infinity);
  const stops = searches.map((each) => Math.min(timeline.stepOf(each), each.trace.steps));
  const page = arrange(game.layout, choices);

  const pictureAt = (steps: number[], focus: Look['focus']): Picture => ({
    ...page.size,
    title: shownTitle(game.level) ?? words.share.aSearch,
    background: theme.background,
    paint(surface) {
      const look = { words, game, choices, focus };
      searches.forEach(({ algorithm, trace }, place) => {
        const moment = momentAt(trace, algorithm, steps[place] ?? 0);
        paintPane(surface, theme, page.paneAt(place), moment, algorithm, look);
      });
      paintLegend(surface, theme, game.layout, page.legend);
    },
  });
  const still = pictureAt(stops, choices.layer === undefined ? 'path' : 'layer');
  return {
    still,
    animation() {
      // A figure that stands at its start has nothing to show but what follows.
      const isAtStart = Math.max(...stops) === 0;
      const ends = isAtStart ? traces.map(({ steps }) => steps) : stops;
      const length = Math.max(...ends);
      const count = Math.min(length, MOST_FRAMES);
      const each = Math.min(LONGEST_FRAME_MS, PLAY_MS / count);
      const frames = Array.from({ length: count }, (_, index) => {
        const step = Math.floor((index * length) / count);
        const steps = ends.map((end) => Math.min(end, step));
        const picture = pictureAt(steps, count < length ? 'node' : 'path');
        return { picture, milliseconds: index ? each : OPENING_MS };
      });
      const last = isAtStart ? pictureAt(ends, 'path') : still;
      return [...frames, { picture: last, milliseconds: 2 * CLOSING_MS }];
    },
  };
}

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

type PlacedEntry = ReturnType<typeof legendEntries>[number] & { x: number; y: number };

/** Two boards stand side by side, unless they are too wide for that. */
function arrange(layout: Layout, choices: Choices) {
  const { left, top, right, bottom } = extent({ layout }, 0);
  const cell = Math.min(CELL, LARGEST_BOARD / Math.max(right - left, bottom - top));
  const pane = {
    width: Math.max(NARROWEST_PANE, Math.ceil((right - left) * cell) + 2 * MARGIN),
    height: Math.max(CELL, Math.ceil((bottom - top) * cell)) + CAPTION,
  };
  const count = choices.algorithms.length;
  const across = count * pane.width <= WIDEST_PAIR ? count : 1;
  const width = across * pane.width;
  let [x, y] = [MARGIN, (count / across) * pane.height + LINE];
  const hasNumbers = cell >= cellForNumbers(PUZZLES[layout.puzzle].pieceCanLie, choices.labels);
  const legend = legendEntries(words, layout, choices, hasNumbers).map((entry): PlacedEntry => {
    const needed = (entry.marks?.length ?? 0) * SWATCH + widthOf(entry.text, TEXT);
    if (x > MARGIN && x + needed > width - MARGIN) [x, y] = [MARGIN, y + LINE];
    const placed = { ...entry, x, y };
    x += needed + MARGIN;
    return placed;
  });
  const paneAt = (place: number): Area => ({
    ...pane,
    x: (place % across) * pane.width,
    y: Math.floor(place / across) * pane.height,
  });
  return { size: { width, height: y + LINE }, paneAt, legend };
}

function paintPane(
  surface: Surface,
  theme: Theme,
  { x, y, width, height }: Area,
  moment: Moment,
  algorithm: Algorithm,
  look: Look,
): void {
  const { frame, text } = searchPicture(moment, algorithm, look);
  const size = { width, height: height - CAPTION, ratio: surface.ratio };
  const camera = cameraFor(frame, size, fittedView(frame, size));
  const [left, top] = [x, y + CAPTION];
  const moved = {
    x: camera.x + left,
    y: camera.y + top,
    width: width + left,
    height: size.height + top,
  };
  paintThrough({ ...camera, ...moved }, surface, frame, theme);
  const counts = countsAt(words, moment).map((parts) => parts.join(' '));
  const middle = x + width / 2;
  surface.text(words.search.names[algorithm.id], middle, y + 22, 16, theme.ink);
  for (const [row, line] of [counts.join(' · '), text].entries()) {
    const fitting = Math.min(1, (width - MARGIN) / widthOf(line, TEXT));
    surface.text(line, middle, y + 44 + 18 * row, TEXT * fitting, muted(theme));
  }
}

function paintLegend(surface: Surface, theme: Theme, layout: Layout, entries: PlacedEntry[]): void {
  for (const { text, marks = [], strong, x, y } of entries) {
    marks.forEach(([pose, look], place) => {
      const at = { x: x + place * SWATCH + 7, y, width: 0, height: 0 };
      const camera = { ...at, scale: SWATCH_CELL, tilt: 0, detailed: true };
      paintMark(new Pen(surface, camera, theme, layout), [0, 0], pose, look);
    });
    const middle = x + marks.length * SWATCH + widthOf(text, TEXT) / 2;
    surface.text(text, middle, y, TEXT, strong ? theme.ink : muted(theme));
  }
}

const muted = ({ background, ink }: Theme): Colour => mix(background, ink, 0.72);

let ruler: CanvasRenderingContext2D | undefined;

/** In the font that surfaces write with. */
function widthOf(text: string, size: number): number {
  ruler ??= h('canvas').getContext('2d') as CanvasRenderingContext2D;
  ruler.font = `600 ${size}px system-ui,sans-serif`;
  return ruler.measureText(text).width;
}
