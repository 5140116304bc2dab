import type { Cell, Result } from '../engine/types.ts';

/** What a board tells. None of these events bubbles. */
export interface BoardEvents {
  /** The level is on the board with its moves. */
  ready: CustomEvent<null>;
  /** A search has given its result, whatever that is. */
  solved: CustomEvent<Result>;
  /** A legal move was made. `index` moves came before it. */
  move: CustomEvent<{ move: string; index: number }>;
  /** The board's `state` is new. */
  change: CustomEvent<null>;
  /** The reader has clicked or tapped a cell, or picked it with the keys. */
  pick: CustomEvent<Cell>;
  /** The level has been won. */
  win: CustomEvent<{ moves: string; length: number }>;
  /** The board shows an error in place of a level. */
  error: CustomEvent<Error>;
}

/** `addEventListener` or `removeEventListener`, for the events of a board. */
export type Listen = <Type extends keyof BoardEvents>(
  type: Type,
  listener: (event: BoardEvents[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;
