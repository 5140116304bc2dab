// What the pictures of each subject show.

import type { Outcome } from '../../../engine/jobs.ts';
import type { Theme } from '../../../paint/theme.ts';
import type { Game } from '../../../player/game.ts';
import { choices } from '../../../player/search/read-choices.ts';
import { traceAll } from '../../../player/search/trace-all.ts';
import { words } from '../../../words/page.ts';
import { chosenOutcome, solutionOf } from '../../state/selectors.ts';
import { animation, still } from './animation.ts';
import { boardPicture, type Picture, type TimedPicture } from './pictures.ts';
import { searchFigure } from './search-figure.ts';
import type { Shared, Subject } from './subjects.ts';

export interface Pictures {
  still: Picture;
  animation?: (() => TimedPicture[]) | undefined;
  note: string;
}

/** Gives a subject's pictures once they are known, and again whenever they change. */
export type PictureSource = (
  shared: Shared,
  game: Game,
  theme: Theme,
  give: (pictures: Pictures) => void,
) => Promise<void> | void;

export const boardPictures: PictureSource = ({ app, subject, signal }, game, theme, give) => {
  const follow = (outcome: Outcome | undefined): void => {
    game.follow((subject.kind === 'solution' ? solutionOf(outcome) : subject.moves) ?? '');
    const board = boardPicture(game, () => still(game, 0), theme);
    const frames = (): TimedPicture[] =>
      animation(game).map(({ frame, milliseconds }) => ({
        picture: boardPicture(game, frame, theme),
        milliseconds,
      }));
    if (game.trail.legal === 0) give({ still: board, note: words.share.noRoute });
    else give({ still: board, animation: frames, note: whatPlays(subject, game) });
  };
  app.store.watch(chosenOutcome, follow, signal);
};

export const searchPictures: PictureSource = async ({ subject, signal }, game, theme, give) => {
  const chosen = choices(subject.search ?? {});
  const traces = await traceAll(game.level.text, chosen, signal);
  give({ ...searchFigure(game, chosen, traces, theme), note: words.share.gifOfSearch });
};

function whatPlays({ kind }: Subject, { trail, moves }: Game): string {
  if (kind === 'solution') return words.share.gifOfSolution;
  return trail.legal < moves.length ? words.share.gifOfLegalMoves : words.share.gifOfMoves;
}
