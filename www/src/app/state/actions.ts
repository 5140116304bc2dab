import type { BadLevel, Excerpt, Fault, LevelData, Transform } from '#core';
import type { Answers } from '../../engine/jobs.ts';
import type { SearchOptions } from '../../player/search/choices.ts';
import type { Content, Document, Text } from './document.ts';
import type {
  Asked,
  Attempt,
  Grid,
  Loading,
  PageMode,
  Place,
  ReadRequest,
  Search,
  Stage,
  Start,
  Verdict,
} from './state.ts';

export type Action = UserAction | Reply;

export type UserAction =
  // Another document.
  | {
      type: 'opened';
      content: Content;
      mode?: PageMode | undefined;
      moves?: string | undefined;
      start?: Start;
    }
  | { type: 'pasted'; text: string }
  | { type: 'blankChosen'; text: string }
  | { type: 'documentChosen'; place: Place; isFile?: boolean }
  | { type: 'returned'; place: Place; fallback: string }
  // Changes to this one.
  | { type: 'typed'; text: string; overAll: boolean; run: string; caretLine: number | undefined }
  | { type: 'drawn'; text: string; run?: string | undefined; transforms?: Transform[] }
  | { type: 'arranged'; text: string; index: number; isNew: boolean }
  | { type: 'formatChosen'; from: string | undefined }
  | { type: 'legendDrafted'; entry?: string }
  | { type: 'legendAccepted'; legend: string }
  | { type: 'undone' }
  | { type: 'redone' }
  // What the board shows.
  | { type: 'levelChosen'; index: number; play?: boolean; mode?: PageMode }
  | { type: 'modeChosen'; mode: PageMode }
  | { type: 'movesGiven'; moves: string | undefined }
  | { type: 'stepChosen'; step: number }
  | { type: 'textAsked' }
  | { type: 'solvePressed' }
  | { type: 'searchCancelled' }
  | { type: 'searchKeptGoing' }
  | { type: 'searchResumed'; levels: 'all' | 'shown' }
  // Checking a program.
  | { type: 'documentKept' }
  | { type: 'checkBegun' }
  | { type: 'failureChosen'; marks: Verdict; inOpenDocument: boolean }
  | { type: 'mistakeChosen' };

/** Each names what it answers, and is dropped if the state has moved on from that. */
export type Reply =
  | { type: 'loaded'; to: Loading; found: LoadedDocument | undefined }
  | { type: 'read'; to: ReadRequest; result: ReadResult }
  | { type: 'classFound'; to: ReadRequest; document: string }
  | { type: 'cutOut'; to: Document; excerpt: Excerpt | undefined }
  | { type: 'converted'; to: Document['input']; text: string }
  | ({ type: 'answered'; to: Search['request'] } & Answers)
  | { type: 'searchPaused'; to: Search['request'] }
  | { type: 'attemptFound'; to: Start; key: string; attempt: Attempt | undefined }
  | { type: 'moved'; to: Start; moves: string; won: boolean }
  | { type: 'helped' | 'hinted'; to: Start }
  | { type: 'searchChosen'; to: Start; changes: SearchOptions }
  // Another tab has changed what is saved under this id.
  | { type: 'documentFollowed'; to: string; text: Text }
  | { type: 'documentRenamed'; to: string; name: string | undefined }
  | { type: 'documentClashed'; to: string; name: string }
  | { type: 'attemptClashed'; to: string };

export interface LoadedDocument {
  document: Document;
  mode: PageMode | undefined;
}

export interface ReadResult {
  /** The whole ones, and the first fault. */
  levels: LevelData[];
  fault: Fault | undefined;
  /** The others, each with its place among them all. */
  bad?: (BadLevel & { index: number })[];
  stage?: Stage | undefined;
  grids?: (Grid | undefined)[];
  asked?: Asked;
  /** The text is known by itself, and so has no more use for its legend. */
  dropsLegend?: boolean;
  /** Where the input was opened as a pack: the id that it is kept under. */
  pack?: string | undefined;
  /** Where the input was one link: its options, and what takes its place, which `levels` are of. */
  link?: { options: NonNullable<LevelData['link']>; content: Content };
}
