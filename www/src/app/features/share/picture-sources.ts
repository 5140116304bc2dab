// What the pictures of each subject show.

import type { Theme } from '../../../paint/theme.ts';
import type { Game } from '../../../player/game.ts';
import { choices } from '../../../player/search/read-choices.ts';
import { traceAll } from '../../../player/search/trace-all.ts';
import { words } from '../../../words/page.ts';
import { animation, still } from './animation.ts';
import { boardPicture, type Picture, type TimedPicture } from './pictures.ts';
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
  const frames = (): TimedPicture[] =>
    animation(game).map(({ frame, milliseconds }) => ({
      picture: boardPicture(game, frame, theme),
      milliseconds,
    }));
  return { still: board, animation: frames, note: whatPlays(subject, game) };
}

function whatPlays({ kind }: Subject, { trail, moves }: Game): string {
  if (kind === 'solution') return words.share.gifOfSolution;
  return trail.legal < moves.length ? words.share.gifOfLegalMoves : words.share.gifOfMoves;
}
