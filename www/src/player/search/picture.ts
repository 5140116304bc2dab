// What a search looks like at one moment, for the view and for exported figures alike.

import type { Scene } from '#core';
import { type Frame, UNCHANGED } from '../../paint/frame.ts';
import type { Pen } from '../../paint/pen.ts';
import { PUZZLES } from '../../puzzles/registry.ts';
import type { Words } from '../../words/words.ts';
import type { Game } from '../game.ts';
import type { Algorithm } from './algorithms.ts';
import type { Choices } from './choices.ts';
import { paintCursor, paintSearch, paleTiles } from './marks.ts';
import type { Moment, Spot } from './moment.ts';
import { ancestry, movesAlong } from './trace.ts';
import { describeEnd, describeLayer, describeNode } from './words.ts';

export const NO_PIECE: Scene = { piece: undefined, changed: UNCHANGED, won: false };

export interface Look {
  words: Words;
  game: Game;
  choices: Choices;
  /** A layer is shown with no node in focus, and a quick playback with no path to it. */
  focus: 'layer' | 'node' | 'path';
  editable?: boolean;
  hidesRoute?: boolean;
  /** The node that the reader points at, and where the keys point. */
  pointed?: number | undefined;
  cursor?: Spot | undefined;
}

interface SearchPicture {
  frame: Frame;
  /** What it shows, in words. */
  text: string;
  /** It shows the end of a search that found nothing. */
  failed: boolean;
}

export function searchPicture(moment: Moment, algorithm: Algorithm, look: Look): SearchPicture {
  const { words, game, choices, focus, editable, hidesRoute, pointed, cursor } = look;
  const { trace, step } = moment;
  const { layout } = game;
  const ended = step === trace.steps;
  const showsEnd = ended && pointed === undefined;
  const quiet = ended ? trace.answer.status !== 'solved' : focus === 'layer' || !step;
  const node = pointed ?? (quiet ? moment.from : (trace.taken[step] as number));
  let text = describeNode(words, moment, algorithm, node);
  if (showsEnd) text = describeEnd(words, trace, choices);
  else if (pointed === undefined && focus === 'layer')
    text = describeLayer(words, moment, algorithm, choices, true);

  const brief = focus === 'node' && pointed === undefined && !ended;
  const line = brief ? [node] : ancestry(trace.nodes, node);
  const moves = movesAlong(trace.nodes, line);
  if (moves !== game.moves) game.follow(moves);
  // Walls and bridges stand as in the state in focus, but not under a result, nor while editable.
  const asBegun = editable || showsEnd;
  const scene = asBegun ? NO_PIECE : { ...NO_PIECE, changed: game.scene(moves.length).changed };
  const path = hidesRoute ? [node] : line;
  const segments = hidesRoute ? new Int16Array() : game.trail.segments;
  const drawing = { moment, labels: choices.labels, path, segments };
  const overlay = (pen: Pen): void => {
    if (PUZZLES[layout.puzzle].madeOf === 'tiles') paleTiles(pen);
    paintSearch(pen, drawing);
    if (cursor) paintCursor(pen, cursor);
  };
  const frame = { layout, scene, flat: true, editing: editable, overlay };
  return { frame, text, failed: showsEnd && quiet };
}
