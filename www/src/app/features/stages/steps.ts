// A solution as the steps that someone carries out in another window.

import type { PuzzleName } from '#core';
import { arrowOf, directionOf } from '../../../player/letters.ts';
import { words } from '../../../words/page.ts';

/** A run of like moves. */
export interface Step {
  letter: string;
  times: number;
}

export function stepsOf(moves: string): Step[] {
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
