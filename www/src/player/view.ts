import type { Actions } from '../ui/commands.ts';
import type { Words } from '../words/words.ts';
import type { BoardState } from './figure/types.ts';
import type { Game, Step } from './game.ts';
import type { Chooser } from './search/choices.ts';
import type { Settings } from './settings.ts';
import type { Solving } from './solving.ts';

export const MODES = ['watch', 'play', 'search'] as const;
export type Mode = (typeof MODES)[number];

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
  emit(type: 'solved' | 'move' | 'win' | 'change' | 'pick' | 'error', detail?: object): void;
  /** Tells what the view's state depends on, or that it has none yet. A difference is a `change`. */
  standsAt(values: unknown[] | undefined): void;
  /** Starts the search, or joins it, and reports its result. */
  solve(): void;
  /** Given by a page that keeps the reader's games. A board without one is a writer's figure. */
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
export abstract class View {
  abstract readonly root: HTMLElement;
  playing = false;
  protected readonly context: ViewContext;
  protected readonly words: Words;
  protected disposed = false;
  #stale = false;

  constructor(context: ViewContext) {
    this.context = context;
    this.words = context.words;
  }

  /** Given while its state is on the way. It resolves once it has one, or never will. */
  pending?(): Promise<void> | undefined;
  /** Goes on from where a view of its kind stood, if that is more than the game holds. */
  takeOver?(earlier: View): void;
  abstract state(): BoardState | null;
  abstract play(): void;
  abstract pause(): void;
  abstract seek(count: number): void;
  /** Whether the move was legal. */
  abstract move(letter: string): boolean;
  abstract undo(): void;
  abstract redo(): void;
  abstract reset(): void;
  /** What it does for each command that it takes. */
  abstract actions(): Actions;
  /** The settings or the solver's state have changed. */
  abstract update(): void;
  abstract retheme(): void;
  /** While not visible, a view draws nothing and keeps no timer. */
  abstract setVisible(visible: boolean): void;
  abstract dispose(): void;
  protected abstract refresh(): void;

  /** Many changes in one task lead to one refresh. */
  protected refreshSoon(): void {
    if (this.#stale) return;
    this.#stale = true;
    queueMicrotask(() => {
      this.#stale = false;
      if (!this.disposed) this.refresh();
    });
  }
}
