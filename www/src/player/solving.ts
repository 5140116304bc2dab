import type { LevelData, Progress } from '#core';
import { type Finding, solveLevel } from '../engine/jobs.ts';
import { run } from '../engine/run.ts';

/** The search for a level's shortest solution, which the reader can cancel and start again. */
export class Solving {
  finding: Finding | undefined;
  /** Set only once the search has run for a noticeable time. */
  progress: Progress | undefined;
  cancelled = false;
  readonly #level: LevelData;
  readonly #onchange: () => void;
  #running: { stop: AbortController; result: Promise<Finding> } | undefined;

  constructor(level: LevelData, onchange: () => void) {
    this.#level = level;
    this.#onchange = onchange;
  }

  /** The length of a shortest solution, once it is known. */
  get optimum(): number | undefined {
    const answer = this.finding?.answer;
    return answer?.status === 'solved' ? answer.length : undefined;
  }

  get running(): boolean {
    return this.#running !== undefined;
  }

  /** Rejects with an `AbortError` if it is cancelled. */
  start(): Promise<Finding> {
    if (this.finding) return Promise.resolve(this.finding);
    if (!this.#running) {
      const stop = new AbortController();
      this.cancelled = false;
      this.#running = { stop, result: this.#search(stop.signal) };
      this.#onchange();
    }
    return this.#running.result;
  }

  cancel(): void {
    if (!this.#running) return;
    this.#running.stop.abort();
    this.cancelled = true;
    this.#settle();
  }

  async #search(signal: AbortSignal): Promise<Finding> {
    const onNews = (progress: Progress): void => {
      this.progress = progress;
      this.#onchange();
    };
    const args = { input: this.#level.text, explain: true };
    const finding = await run(solveLevel, args, { signal, onNews }).catch(
      (error: Error): Finding => {
        signal.throwIfAborted();
        return { answer: { status: 'unknown', reason: error.message } };
      },
    );
    signal.throwIfAborted();
    this.finding = finding;
    this.#settle();
    return finding;
  }

  #settle(): void {
    this.#running = undefined;
    this.progress = undefined;
    this.#onchange();
  }
}
