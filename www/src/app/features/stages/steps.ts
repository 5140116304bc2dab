// A solution as the steps that someone carries out in another window.

import { useMemo } from 'preact/hooks';
import type { PuzzleName } from '#core';
import { arrowOf, directionOf, lengthOf } from '../../../player/letters.ts';
import { words } from '../../../words/page.ts';
import { useSelected } from '../../hooks.tsx';
import { chosenLevel, followedMoves } from '../../state/selectors.ts';
import type { Stage } from '../../state/state.ts';
import { shownTitle } from '../../state/titles.ts';

/** A run of like moves. */
export interface Step {
  letter: string;
  times: number;
}

function stepsOf(moves: string): Step[] {
  return (moves.match(/(.)\1*/g) ?? []).map((run) => ({
    letter: run.charAt(0),
    times: run.length,
  }));
}

/** `→ ×3`. */
export function sign({ letter, times }: Step): string {
  if (!directionOf(letter)) return words.commands.swap;
  return times > 1 ? `${arrowOf(letter)} ×${times}` : arrowOf(letter);
}

/** `Right, 3 times`. */
export function spoken({ letter, times }: Step, puzzle: PuzzleName): string {
  const direction = directionOf(letter);
  if (!direction) return words.follow.swap;
  return words.follow.run({ direction: words.puzzles[puzzle].directions[direction], times });
}

export function listText(heading: string, steps: Step[]): string {
  return `${[heading, ...steps.map((step, index) => `${index + 1}. ${sign(step)}`)].join('\n')}\n`;
}

export interface FollowedSteps {
  /** Missing until the moves are known. */
  heading: string | undefined;
  puzzle: PuzzleName;
  stage: Stage | undefined;
  steps: Step[];
  /** The step to carry out now, or their number once they are done. */
  index: number;
}

/** The solution of Follow along, and the user's place in it. */
export function useFollowed(): FollowedSteps {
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
