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

/** Rows and columns count from 1. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Wall extends Cell {
  readonly side: 'up' | 'down' | 'left' | 'right';
}

/** As a legend names it. `soft` and `heavy` are switches, and `gap` is a bridge that starts absent. */
export type Tile =
  'void' | 'floor' | 'fragile' | 'start' | 'goal' | 'soft' | 'heavy' | 'split' | 'bridge' | 'gap';

export type Pose = 'upright' | 'lying' | 'cubes' | 'walker';

export interface Level {
  readonly puzzle: 'bloxorz' | 'walls';
  readonly title: string | null;
  readonly rows: number;
  readonly columns: number;
  /** What a cell is at the start. A maze is all floor, and off the board is void. */
  tile(row: number, column: number): Tile;
  readonly start: Position;
}

/** Where the piece is, with all that moves have changed. It never changes, and needs no freeing. */
export interface Position {
  /** The same for equal positions of a level. Which cube is active takes no part in it. */
  readonly key: number | string;
  readonly pose: Pose;
  /** Under the piece, in reading order. A walker who has won is just off the board. */
  readonly cells: readonly Cell[];
  readonly won: boolean;
  /** Of two cubes, the one that a move would take. */
  readonly active: Cell | null;
  /** Those that are present, in reading order. */
  readonly bridges: Cell[];
  /** In reading order. A wall between two cells is listed for both. */
  readonly walls: Wall[];
  /** The positions one move away, in the order of the textbook searches. A won position has none. */
  successors(): Successor[];
  /** The position after moves in any spelling, or `null` if one of them is illegal. */
  play(moves: string): Position | null;
}

export interface Successor {
  /** One letter, after an `X` if it is the idle cube that goes. Either way it counts as one move. */
  move: string;
  position: Position;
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
  /** The search to show, which makes `search` the default mode. Each is as the board's attribute. */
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
