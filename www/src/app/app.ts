import type { LevelData } from '#core';
import type { TumblewallBoard } from '../element/board-element.ts';
import type { Step } from '../player/game.ts';
import type { Player } from '../player/player.ts';
import type { Actions } from '../ui/commands.ts';
import type { Store } from './state/store.ts';
import type { Saved } from './storage/saved.ts';

/** The ways from one feature to another's sheet. Only the shell knows them all. */
export interface Sheets {
  levels(): void;
  maker(on: 'new' | 'open'): void;
  results(name: string, levels: readonly LevelData[]): void;
  share(first?: 'pack'): void;
  stages(): void;
  /** Grades files that come while levels are open, if they are answers. Says whether they were. */
  marksIfOutputs(files: File[]): Promise<boolean>;
}

/** What each part of the page is given when it is mounted. */
export interface App {
  store: Store;
  /** Aborted before the page is mounted again, in another language. It ends the store's listeners. */
  signal: AbortSignal;
  saved: Saved;
  board: TumblewallBoard;
  player: Player;
  /** What the page does for each command. A part adds its own. */
  commands: Actions;
  /** Those of the editor, once it has been opened. */
  editorKeys?: (key: string, event: KeyboardEvent) => (() => void) | undefined;
  /** Those of Follow along. */
  followActions?: Actions;
  /** Sounds a move of the player's own. */
  sound?: (step: Step) => void;
  open: Sheets;
}
