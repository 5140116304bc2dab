import type { LevelData, Progress } from '#core';
import { deferred } from '../engine/deferred.ts';
import { type Outcome, solveLevel } from '../engine/jobs.ts';
import { messageOf } from '../engine/level-error.ts';
import { run } from '../engine/run.ts';

/**
 * The search for a level's shortest solution, which the reader can cancel and start again.
 * It pauses once, so that no level keeps the processor busy unasked.
 */
export interface Solving {
  readonly outcome: Outcome | undefined;
  /** Set only once the search has run for a noticeable time. */
  readonly progress: Progress | undefined;
  /** Begun and not ended, even if paused. */
  readonly running: boolean;
  readonly paused: boolean;
  readonly cancelled: boolean;
  /** Rejects with an `AbortError` if it is cancelled. */
  start(): Promise<Outcome>;
  /** Resolves once the running search is paused, and never if it ends first. */
  whenPaused(): Promise<unknown>;
  keepGoing(): void;
  cancel(): void;
}

/** For a result that has been asked for: starts the search, and does not let it stay paused. */
export function solveWithoutPause(solving: Solving): Promise<Outcome> {
  const outcome = solving.start();
  if (solving.running) void solving.whenPaused().then(() => solving.keepGoing());
  return outcome;
}

/** The length of a shortest solution, once it is known. */
export function optimumOf({ outcome }: Solving): number | undefined {
  return outcome?.answer.status === 'solved' ? outcome.answer.length : undefined;
}

/** That of a board which stands on its own. */
export class OwnSolving implements Solving {
  outcome: Outcome | undefined;
  progress: Progress | undefined;
  cancelled = false;
  readonly #level: LevelData;
  readonly #onchange: () => void;
  #running: { stop: AbortController; result: Promise<Outcome> } | undefined;
  /** Set while it is paused. */
  #resume: (() => void) | undefined;
  #pause = deferred();

  constructor(level: LevelData, onchange: () => void) {
    this.#level = level;
    this.#onchange = onchange;
  }

  get running(): boolean {
    return this.#running !== undefined;
  }

  get paused(): boolean {
    return this.#resume !== undefined;
  }

  start(): Promise<Outcome> {
    if (this.outcome) return Promise.resolve(this.outcome);
    if (!this.#running) {
      const stop = new AbortController();
      this.cancelled = false;
      this.#running = { stop, result: this.#search(stop.signal) };
      this.#onchange();
    }
    return this.#running.result;
  }

  whenPaused(): Promise<void> {
    return this.#pause.promise;
  }

  keepGoing(): void {
    this.#resume?.();
    if (this.paused) this.#pause = deferred();
    this.#resume = undefined;
    this.#onchange();
  }

  cancel(): void {
    if (!this.#running) return;
    this.#running.stop.abort();
    this.cancelled = true;
    this.#settle();
  }

  async #search(signal: AbortSignal): Promise<Outcome> {
    const onNews = (progress: Progress): void => {
      this.progress = progress;
      this.#onchange();
    };
    const onPause = (): Promise<void> =>
      new Promise((resume) => {
        this.#resume = resume;
        this.#pause.resolve();
        this.#onchange();
      });
    const args = { input: this.#level.text, explain: true };
    const outcome = await run(solveLevel, args, { signal, onNews, onPause }).catch(
      (error: Error): Outcome => {
        signal.throwIfAborted();
        return { answer: { status: 'unknown', reason: messageOf(error) } };
      },
    );
    signal.throwIfAborted();
    this.outcome = outcome;
    this.#settle();
    return outcome;
  }

  #settle(): void {
    this.#running = this.progress = undefined;
    this.#pause = deferred();
    this.keepGoing();
  }
}
