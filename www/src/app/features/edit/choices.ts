import type { Tool } from '../../../puzzles/puzzle.ts';
import type { Wiring } from './wiring.ts';

interface Choices {
  tool?: Tool;
  wiring?: Wiring | undefined;
  /** Whether to draw rectangles. */
  boxed: boolean;
  /** Both give the answer away, so both wait to be asked for. */
  route: boolean;
  unneeded: boolean;
  /** What a file's grid lacked when a tool was last offered for that. */
  lack?: string | undefined;
}

/** What the user has chosen in the editor. It outlasts the editor, which each language makes anew. */
export const choices: Choices = { boxed: false, route: false, unneeded: false };
