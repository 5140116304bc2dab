import type { Cell, Position, Successor } from '../../engine/types.ts';

/** Where a board stands. */
export interface BoardState {
  /** How many moves have been made, or how many steps of the search. */
  readonly step: number;
  /** The last step that `seek` can go to. */
  readonly steps: number;
  /** In a search, that of the node which the last step took, or else the start. */
  readonly position: Position;
  /** Those that lead to the position. */
  readonly moves: string;
  /** In a search: what the last step did with its node. It is `null` at step 0. */
  readonly outcome?: 'expanded' | 'skipped' | 'cutOff' | 'goal' | null;
  /** In a search: the nodes that wait, with the next one first. */
  readonly frontier?: readonly SearchNode[];
  /** In a search: the nodes that the last step added to the frontier. */
  readonly added?: readonly SearchNode[];
  /** In a search: the successors that the last step left out, since they were visited. */
  readonly rejected?: readonly Successor[];
  /** Of the second of two searches. */
  readonly second?: BoardState;
}

export interface SearchNode {
  readonly position: Position;
  /** The last on its path. The start's is empty. */
  readonly move: string;
  readonly g: number;
  readonly h: number;
}

/** What a writer draws on a cell, or on a position. */
export type Mark = (Cell | { readonly position: Pick<Position, 'pose' | 'cells'> }) & {
  readonly label?: string | number | undefined;
  /** A CSS colour, or one of the board's own, such as `accent`, `piece` or `goal`. */
  readonly colour?: string | undefined;
};
