import type { Answer, Fault, LevelData } from '#core';
import { isSmall, type Source } from '../engine/entries.ts';
import { solveLevels } from '../engine/jobs.ts';
import { fault, LevelError, toError } from '../engine/level-error.ts';
import { run } from '../engine/run.ts';
import type { Mode } from '../player/view.ts';
import { readLevels } from './source/jobs.ts';

export type PageMode = Mode | 'edit';

/** What is open: the user's text, or a file's bytes. */
export interface Document extends Source {
  /** Of the file or pack. */
  name?: string | undefined;
}

export interface OpenOptions {
  mode?: PageMode | undefined;
  /** Which level to show, from 0. */
  index?: number | undefined;
  moves?: string | undefined;
  /**
   * Who asks. `typing` and `drawing` change the open document, and `history` returns to an earlier
   * one. Anything else opens a new one, which Back will leave again.
   */
  by?: 'typing' | 'drawing' | 'history' | undefined;
}

/**
 * - `document`: there is new input, not yet read.
 * - `levels`: the levels, their answers or the fault have changed.
 * - `shown`: the board is to show another level, mode or moves, or to start again.
 */
export type Topic = 'document' | 'levels' | 'shown';

/** The page's state: a document, the levels in it, and what the board shows. It holds no element. */
export class Workspace {
  document: Document = { input: '' };
  /** Who made the latest change. */
  by: OpenOptions['by'];
  /** Those before the fault, if there is one. */
  levels: LevelData[] = [];
  /** How many levels can be chosen: those, and the one at which reading stopped. */
  count = 0;
  /** Filled only where there are several levels. The board solves the one that it shows. */
  answers: Answer[] = [];
  fault: Fault | undefined;
  activity: 'reading' | 'solving' | undefined;
  /** The level on the board. It stays while the chosen one is not whole. */
  shown: LevelData | undefined;
  /** Of the chosen level. */
  index = 0;
  mode: PageMode = 'watch';
  /** Moves to watch in place of the solution, or to go on playing from. */
  moves: string | undefined;
  readonly #listeners: Record<Topic, (() => void)[]> = { document: [], levels: [], shown: [] };
  #work = new AbortController();
  #reading = Promise.resolve();

  on(topic: Topic, listener: () => void): void {
    this.#listeners[topic].push(listener);
  }

  /** Resolves once the document has been read. Its levels are then solved in the background. */
  open(document: Document, options: OpenOptions = {}): Promise<void> {
    this.#reading = this.#read(document, options);
    return this.#reading;
  }

  /** Waits for the document that is being read, and says whether it is still the open one. */
  async isRead(): Promise<boolean> {
    const reading = this.#reading;
    await reading;
    return reading === this.#reading;
  }

  async #read(document: Document, options: OpenOptions): Promise<void> {
    const signal = this.#restartWork();
    Object.assign(this, { document, by: options.by, activity: 'reading' });
    this.#tell('document');
    const levels: LevelData[] = [];
    const stopped = await run(readLevels, document, {
      signal,
      here: isSmall(document),
      onNews(batch) {
        for (const [offset, level] of batch.levels.entries()) levels[batch.first + offset] = level;
      },
    }).catch(toFault);
    if (signal.aborted) return;
    Object.assign(this, { levels, answers: [], fault: stopped, activity: undefined });
    this.count = levels.length + (stopped ? 1 : 0);
    const first = stopped && options.mode === 'edit' ? levels.length : 0;
    this.index = Math.max(0, Math.min(options.index ?? first, this.count - 1));
    // A level that was being played must not be kept into a mode that gives its answer away.
    const kept = options.mode ? undefined : this.shown;
    this.shown = levels[this.index] ?? kept ?? levels.at(-1);
    const link = levels[this.index]?.link;
    if (link && levels.length === 1 && !stopped) this.#unpack();
    const mode = options.mode ?? (link ? (link.mode ?? 'watch') : this.mode);
    if (levels.length > 0 || options.mode) this.#show(mode, options.moves ?? link?.moves);
    if (this.count > 1) void this.solveAll();
    this.#tell('levels');
  }

  select(index: number, mode = this.mode): void {
    if (index < 0 || index >= this.count) return;
    const level = this.levels[index];
    Object.assign(this, { index, shown: level ?? this.shown, by: undefined });
    this.#show(mode, level?.link?.moves);
    this.#tell('levels');
  }

  setMode(mode: PageMode, moves?: string): void {
    this.by = undefined;
    this.#show(mode, moves);
  }

  /** Takes up a saved game, as part of the change that put its level on the board. */
  resumeGame(moves: string): void {
    this.#show('play', moves);
  }

  async solveAll(): Promise<void> {
    const signal = this.#restartWork();
    this.activity = 'solving';
    this.#tell('levels');
    const stopped = await run(solveLevels, this.document, {
      signal,
      onNews: ({ first, answers }) => {
        for (const [offset, answer] of answers.entries()) this.answers[first + offset] = answer;
        this.#tell('levels');
      },
    }).catch(toFault);
    if (signal.aborted) return;
    this.fault ??= stopped;
    this.activity = undefined;
    this.#tell('levels');
  }

  stopSolving(): void {
    if (this.activity !== 'solving') return;
    this.#restartWork();
    this.activity = undefined;
    this.#tell('levels');
  }

  /** A link gives way to the text that it holds, which can be read and changed. */
  #unpack(): void {
    this.document = { input: this.shown?.text ?? '' };
    if (this.by === 'typing') this.by = undefined;
    this.#tell('document');
  }

  #show(mode: PageMode, moves: string | undefined): void {
    Object.assign(this, { mode, moves });
    this.#tell('shown');
  }

  #restartWork(): AbortSignal {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  #tell(topic: Topic): void {
    for (const listener of this.#listeners[topic]) listener();
  }
}

function toFault(thrown: unknown): Fault {
  const error = toError(thrown);
  return error instanceof LevelError
    ? fault(error.code, error.message, error.help, error.line)
    : fault('engine-failed', error.message);
}
