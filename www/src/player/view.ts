import type { FrameMark } from '../paint/frame.ts';
import type { Actions } from '../ui/commands.ts';
import type { Words } from '../words/words.ts';
import type { Part } from './figure/parts.ts';
import type { BoardState } from './figure/types.ts';
import type { Game, Step } from './game.ts';
import type { Chooser } from './search/choices.ts';
import type { Solving } from './solving.ts';

export const MODES = ['watch', 'play', 'search'] as const;
export type Mode = (typeof MODES)[number];

export interface Settings {
  /** Undefined leaves it to the level's link, and then to `watch`. */
  mode: Mode | undefined;
  /** In any spelling. Undefined leaves them to the level's link. */
  moves: string | undefined;
  autoplay: boolean;
  loop: boolean;
  speed: number;
  controls: boolean;
  coordinates: boolean;
  /** What the writer has left out of `show`. */
  hidden: Part[];
  marks: FrameMark[];
  /** Any attribute of the board, for settings that only one view has. */
  attribute(name: string): string | null;
}

/** What a view is given to work with. */
export interface ViewContext {
  readonly words: Words;
  readonly game: Game;
  readonly solving: Solving;
  /** The letters that the writer or the link gave. */
  readonly given: string | undefined;
  /** What the reader should know about the level's link. */
  readonly warning: string | undefined;
  readonly settings: Settings;
  readonly chooser: Chooser;
  emit(type: 'move' | 'win' | 'pick', detail: object): void;
  /** Tells what the view's state depends on, or that it has none yet. A difference is a `change`. */
  standsAt(values: unknown[] | undefined): void;
  /** False on the page, which has its own use for Enter. */
  readonly isFigure: boolean;
  /** Starts the search, or joins it, and reports its result. */
  solve(): void;
  /** Given by a page that keeps the reader's games. */
  readonly attempt: AttemptLog | undefined;
}

export interface AttemptLog {
  moved(moves: string, won: boolean): void;
  /** Notes that the solver is playing for the reader, so that a win is not theirs. */
  helped(): void;
  isHelped(): boolean;
  hinted(): void;
  /** The reader has made a move, tried one or taken one back. */
  stepped(step: Step): void;
}

/** One mode's way of showing a level. It is replaced when the level, mode, moves or language change. */
export interface View {
  readonly root: HTMLElement;
  /** Given by one that has no state at first. It resolves once it has, or never will. */
  readonly ready?: Promise<void>;
  state(): BoardState | null;
  play(): void;
  pause(): void;
  seek(count: number): void;
  /** Whether the move was legal. */
  move(letter: string): boolean;
  undo(): void;
  redo(): void;
  reset(): void;
  /** What it does for each command that it takes. */
  actions(): Actions;
  /** The settings or the solver's state have changed. */
  update(): void;
  retheme(): void;
  /** While not visible, a view draws nothing and keeps no timer. */
  setVisible(visible: boolean): void;
  dispose(): void;
}
