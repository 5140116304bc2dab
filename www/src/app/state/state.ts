// All that the page knows. Only the reducer makes a new state, and nothing changes an old one.

import type {
  BadLevel,
  Excerpt,
  Failure,
  Fault,
  LegendForm,
  LevelData,
  Marks,
  Progress,
} from '#core';
import type { Outcome } from '../../engine/jobs.ts';
import type { SearchOptions } from '../../player/search/choices.ts';
import type { Mode } from '../../player/view.ts';
import { type Content, type Document, newDocument, type Text } from './document.ts';

export type PageMode = Mode | 'edit';

export interface State {
  /** The text that a first visit shows. */
  home: string;
  document: Document;
  /** Documents that were open earlier in this tab, with their undo histories. */
  closed: readonly Document[];
  mode: PageMode;
  /** Moves to watch in place of the solution, or that a link begins a game with. */
  moves: string | undefined;
  /** What the Search tab shows, and where it stands. */
  searchOptions: SearchOptions;
  /** Where the user is in Follow along, from 0. A stage is followed even while there is none. */
  step: number | undefined;
  /** Whether the text is to be shown in Play too. */
  isTextWanted: boolean;

  /** A document on its way from storage, to take the open one's place. */
  loading: Loading | undefined;
  /** Set while `reading` is behind the document. */
  pendingRead: PendingRead | undefined;
  reading: Reading;
  /** The chosen level as the editor needs it, once that has been asked for. */
  excerpt: Excerpt | 'unreadable' | undefined;
  /** Which levels are to be answered. Cancel makes it none. */
  solving: 'all' | 'shown' | 'none';
  search: Search | undefined;

  shown: Shown | undefined;
  start: Start;
  /** At the shown level, once it has been in Play. */
  attempt: Attempt | undefined;
  /** The verdict on a program's output, and the level that it failed. */
  verdict: { marks: Verdict; document: string; index: number } | undefined;

  /** Rises with each step that Back should undo. */
  visit: number;
  /** New ids are the tab's own prefix and a number, so that the reducer needs no randomness. */
  ids: { prefix: string; used: number };
}

/** That on a whole output, or the one on an answer that was chosen from a class's marks. */
export type Verdict =
  Marks | { file: string; right: number | undefined; levels: number; failure: Failure };

/** Where in their work the user is. It is what an entry of the browser's history holds. */
export interface Place {
  document: string;
  /** What is only looked at is not saved, so it stands here if it is small. */
  content?: Content | undefined;
  /** Both default to what was saved with the document. */
  index?: number | undefined;
  mode?: PageMode | undefined;
  moves?: string | undefined;
  searchOptions?: SearchOptions | undefined;
  step?: number | undefined;
  attempt?: string | undefined;
  /** Whether the document holds more than the one whole level that a link can. */
  hasMore?: boolean | undefined;
}

export interface Loading {
  place: Place;
  /** What to open if the document is gone. */
  fallback: string;
  start: Start;
}

export interface ReadRequest {
  source: Text;
  /** Typing is read only once it pauses. */
  waits: boolean;
  /** What the text gives way to if it is one link: its level, or even the pack which has that. */
  linkBecomes: 'level' | 'pack' | undefined;
  /** Set while the user is choosing a legend. */
  choosing?: Omit<Asked, 'offers'> | undefined;
}

export interface PendingRead {
  request: ReadRequest;
  /** How the board is to start, once there is a level for it. */
  start: Start;
  /** The line being typed on, whose level is then the one to show. */
  caretLine?: number | undefined;
  /** Solve was pressed. */
  watch?: boolean | undefined;
}

/** A document's levels, and their answers as far as those are known. */
export interface Reading {
  /** A level that is refused or asked about is missing here, and has its number in `bad`. */
  levels: readonly (LevelData | undefined)[];
  bad: ReadonlyMap<number, BadLevel>;
  /** The first of any level. */
  fault: Fault | undefined;
  outcomes: readonly (Outcome | undefined)[];
  answered: number;
  /** Whether the text came from the editor, where a half-made level is no mistake. */
  drawn: boolean;
  /** Set where drawings are kept beside the text, for each that the editor may take. */
  grids?: readonly (Grid | undefined)[] | undefined;
  asked?: Asked | undefined;
  /** The stage that the text names, in place of any levels. */
  stage?: Stage | undefined;
}

/** One of the original game's. Its layout is not ours to ship, so only its moves are known. */
export interface Stage {
  number: number;
  passcode: string;
  moves: string;
}

/** A grid in our text: as the legend gives it, and with what has been drawn on it. */
export interface Grid {
  text: string;
  draft: string;
  /** The `index` of its drawing, which is not its own if the levels have moved since. */
  drawnAs: number | undefined;
}

/** Legends that the user may accept. Nothing is solved or saved by one until they do. */
export interface Asked {
  offers: readonly LegendForm[];
  /** The entries that the user has set so far, such as `5=fragile`. */
  choices: readonly string[];
  /** Whether the user asked to choose a legend, though nothing may be open. */
  isWanted: boolean;
}

/** The one search that runs. It takes some levels in turn, of which `done` have their answers. */
export interface Search {
  request: { indices: readonly number[]; texts: readonly string[] };
  done: number;
  progress: Progress | undefined;
  /** It has run for long, and waits to be told to keep going. */
  paused: boolean;
}

/**
 * The level on the board. While the chosen one is not whole, the last good one stays, and once
 * that is no longer in `reading` it holds its own answer.
 */
export type Shown =
  | { level: LevelData; index: number }
  | { level: LevelData; index?: undefined; outcome: Outcome | undefined };

/** Each new one of these starts the board afresh. */
export interface Start {
  /** `play` gives the board the keyboard, and `mistake` stops it where the moves go wrong. */
  cause: 'choice' | 'play' | 'mistake' | 'typing' | 'drawing' | 'arranging' | 'undo' | 'history';
  /** A file has just been opened. */
  isFile?: boolean | undefined;
  /** A pack's link or file opens on its name and its levels. */
  listsLevels?: boolean | undefined;
  /** The id of the attempt to go on with. */
  attempt?: string | undefined;
}

/** One try at a level, from its start. */
export interface Attempt {
  id: string;
  /** The level's content key. */
  key: string;
  moves: string;
  won: boolean;
  /** Whether the solver or a link made any of the moves. */
  helped: boolean;
  hints: number;
}

export const NOTHING_READ: Reading = {
  levels: [],
  bad: new Map(),
  fault: undefined,
  outcomes: [],
  answered: 0,
  drawn: false,
};

export function initialState(prefix: string, home: string): State {
  return {
    home,
    document: newDocument(prefix, { input: '' }),
    closed: [],
    mode: 'watch',
    moves: undefined,
    searchOptions: {},
    step: undefined,
    isTextWanted: false,
    loading: undefined,
    pendingRead: undefined,
    reading: NOTHING_READ,
    excerpt: undefined,
    solving: 'all',
    search: undefined,
    shown: undefined,
    start: { cause: 'history' },
    attempt: undefined,
    verdict: undefined,
    visit: 0,
    ids: { prefix, used: 0 },
  };
}

/** An id that no tab has used, and the state that will not give it again. */
export function takeId(state: State): [string, State] {
  const { prefix, used } = state.ids;
  return [`${prefix}${used.toString(36)}`, { ...state, ids: { prefix, used: used + 1 } }];
}
