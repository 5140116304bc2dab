// What the pictures of each subject show.

import type { Frame } from '../../../paint/frame.ts';
import type { Theme } from '../../../paint/theme.ts';
import { duration } from '../../../paint/timing.ts';
import type { Game } from '../../../player/game.ts';
import { directionOf } from '../../../player/letters.ts';
import { choices } from '../../../player/search/read-choices.ts';
import { traceAll } from '../../../player/search/trace-all.ts';
import { words } from '../../../words/page.ts';
import {
  boardPicture,
  CLOSING_MS,
  OPENING_MS,
  type Picture,
  type TimedPicture,
} from './pictures.ts';
import { searchFigure } from './search-figure.ts';
import type { Subject } from './subjects.ts';

export interface Pictures {
  still: Picture;
  animation?: (() => TimedPicture[]) | undefined;
  note: string;
}

/** `game` is set to follow the moves. */
export async function picturesOf(
  subject: Subject,
  moves: string,
  game: Game,
  theme: Theme,
  signal: AbortSignal,
): Promise<Pictures> {
  if (subject.kind === 'search') {
    const chosen = choices(subject.search ?? {}, game.layout);
    const traces = await traceAll(game.level.text, chosen, signal);
    return { ...searchFigure(game, chosen, traces, theme), note: words.share.gifOfSearch };
  }
  game.follow(moves);
  const board = boardPicture(game, () => still(game, 0), theme);
  if (game.trail.legal === 0) return { still: board, note: words.share.noRoute };
  return { still: board, animation: () => animation(game, theme), note: whatPlays(subject, game) };
}

function whatPlays({ kind }: Subject, { trail, moves }: Game): string {
  if (kind === 'solution') return words.share.gifOfSolution;
  return trail.legal < moves.length ? words.share.gifOfLegalMoves : words.share.gifOfMoves;
}

/** GIF counts in hundredths of a second, and browsers slow down frames that are much shorter. */
const FRAME_MS = 40;
/** Past this many moves, an animation shows positions and not the motion between them. */
const MOST_ANIMATED = 150;
const MOST_POSITIONS = 300;

/** The position after some moves, with the route. */
function still(game: Game, travelled: number): Frame {
  const route = { segments: game.trail.segments, travelled, ahead: true };
  return { layout: game.layout, scene: game.scene(travelled), route };
}

/** A game's legal moves from start to end. Each frame is made on demand, since scenes are large. */
function animation(game: Game, theme: Theme): TimedPicture[] {
  const { legal } = game.trail;
  const hold = (count: number, milliseconds: number): TimedPicture => ({
    picture: boardPicture(game, () => still(game, count), theme),
    milliseconds,
  });
  const frames = [hold(0, OPENING_MS)];
  if (legal > MOST_ANIMATED) {
    const stride = Math.ceil(legal / MOST_POSITIONS);
    for (let count = stride; count < legal; count += stride) frames.push(hold(count, 2 * FRAME_MS));
  } else {
    for (let index = 0; index < legal; index++) frames.push(...motionOf(game, index, theme));
  }
  return [...frames, hold(legal, CLOSING_MS)];
}

function motionOf(game: Game, index: number, theme: Theme): TimedPicture[] {
  game.seek(index);
  const { letter, report, after } = game.attempt(game.moves.charAt(index));
  const count = Math.round(duration(report) / FRAME_MS);
  return Array.from({ length: count }, (_, tick) => {
    const motion = { direction: directionOf(letter), report, after, progress: (tick + 1) / count };
    const picture = boardPicture(game, () => ({ ...still(game, index), motion }), theme);
    return { picture, milliseconds: FRAME_MS };
  });
}
