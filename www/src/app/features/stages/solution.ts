import { useMemo } from 'preact/hooks';
import type { PuzzleName } from '#core';
import { lengthOf } from '../../../player/letters.ts';
import { words } from '../../../words/page.ts';
import { useSelected } from '../../hooks.tsx';
import { chosenLevel, followedMoves } from '../../state/selectors.ts';
import type { Stage } from '../../state/state.ts';
import { shownTitle } from '../../state/titles.ts';
import { type Step, stepsOf } from './steps.ts';

export interface Followed {
  /** Missing until the moves are known. */
  heading: string | undefined;
  puzzle: PuzzleName;
  stage: Stage | undefined;
  steps: Step[];
  /** The step to carry out now, or their number once they are done. */
  index: number;
}

/** The solution of Follow along, and the user's place in it. */
export function useFollowed(): Followed {
  const moves = useSelected(followedMoves);
  const level = useSelected(chosenLevel);
  const stage = useSelected(({ reading }) => reading.stage);
  const step = useSelected((state) => state.step ?? 0);
  const solution = useMemo(() => {
    if (moves === undefined) return { heading: undefined, steps: [] };
    const name = stage ? words.follow.stage(stage) : (shownTitle(level) ?? words.common.untitled);
    const heading = words.follow.heading({ name, moves: lengthOf(moves) });
    return { heading, steps: stepsOf(moves) };
  }, [moves, level, stage]);
  const index = Math.min(step, solution.steps.length);
  return { ...solution, puzzle: level?.puzzle ?? 'bloxorz', stage, index };
}
