/** Level text, a link, or a file's bytes. */
export type Input = string | ArrayBuffer | ArrayBufferView;

/** `length` does not count swaps. `impossible` is always a proof. */
export type Result = (
  | { status: 'solved'; moves: string; length: number }
  | { status: 'impossible' }
  | { status: 'unknown'; reason: string }
) & {
  /** How the level was read, where that is not plain to see. Left out if there is nothing to say. */
  notes?: string[];
};

/** Something that a text leaves open, and that a legend can settle. */
export interface Question {
  about: 'symbol' | 'word' | 'numbering' | 'start' | 'goal' | 'wiring' | 'leftover';
  /** The symbol, word or key that it is about, or the cell that lacks wiring. It may be empty. */
  name: string;
  message: string;
}

export interface ReadOptions {
  /** The name of the input's format, in place of detecting it. */
  from?: string | undefined;
  /** How to read a course's files, as in `0=void 1=floor 9=goal @spawn=start cells=row-column-0`. */
  legend?: string | undefined;
  /** For a grid with no start: its row and column from 1, as `'2,3'` or `[2, 3]`. */
  start?: string | readonly [row: number, column: number] | undefined;
}

export interface Progress {
  /** The work that the search has done, in units of about one state. */
  states: number;
  /** No solution is shorter than this. */
  depth: number;
}

export interface LinkOptions extends ReadOptions {
  /** The address of the site that opens the link. */
  base?: string | undefined;
  /** Moves in any spelling. They are stored as given, legal or not. */
  moves?: string | undefined;
  mode?: 'watch' | 'play' | 'search' | 'edit' | undefined;
  /** What a link whose mode is `search` shows. Each is as the board's attribute of that name. */
  search?:
    | {
        algorithm?: string | undefined;
        order?: string | undefined;
        costs?: string | undefined;
        visited?: boolean | string | undefined;
        labels?: boolean | string | undefined;
        compare?: boolean | string | undefined;
        layer?: number | string | undefined;
        step?: number | string | undefined;
      }
    | undefined;
  /** Puts every level of the input in the one link, which then takes no moves. */
  pack?: boolean | undefined;
}

export interface SolveOptions extends ReadOptions {
  /** Cancels the search, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Bytes for all searches that run at once. Past it, the result is `unknown`. */
  memoryLimit?: number | undefined;
  /** Milliseconds for each level. Past it, the result is `unknown`. The default is 60,000. */
  timeLimit?: number | undefined;
  /** Called now and then while a long search runs. */
  onProgress?: ((progress: Progress) => void) | undefined;
}
