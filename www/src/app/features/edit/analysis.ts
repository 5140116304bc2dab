import type { LevelAnalysis } from '#core';
import type { Outcome } from '../../../engine/jobs.ts';
import { run } from '../../../engine/run.ts';
import { analyseLevel, type SolvedLevel } from '../../jobs/editing.ts';

/** For this long the last result stays up, so that a quick answer does not flicker. */
const HOLD_MS = 150;
const TOO_LARGE: LevelAnalysis = {
  solutions: undefined,
  untouched: new Uint32Array(),
  idle: undefined,
};

export interface Findings extends Partial<Outcome> {
  route?: Int16Array | undefined;
  insight?: LevelAnalysis | undefined;
}

/** The drawing's answer, and what more the worker has found out about it. */
export class Analysis {
  /** Of the drawing as it is. */
  found: Findings = {};
  /** What to put into words, which may for a moment still be of the stroke before. */
  told: Findings = {};
  onchange = (): void => undefined;
  #text: string | undefined;
  #outcome: Outcome | undefined;
  #work = new AbortController();
  #holding: ReturnType<typeof setTimeout> | undefined;

  /** Takes a whole level's text, with its outcome once there is one, or nothing to stop. */
  follow(text: string | undefined, outcome: Outcome | undefined): void {
    if (text === this.#text && outcome === this.#outcome) return;
    [this.#text, this.#outcome] = [text, outcome];
    this.#work.abort();
    this.#work = new AbortController();
    this.found = text === undefined ? {} : { ...outcome };
    const answer = this.found.answer;
    if (text === undefined || (answer && answer.status !== 'solved')) {
      this.#tell();
      return;
    }
    this.#holding ??= setTimeout(() => {
      this.#tell();
      this.onchange();
    }, HOLD_MS);
    if (answer) void this.#analyse({ ...answer, text }, this.#work.signal);
  }

  async #analyse(level: SolvedLevel, signal: AbortSignal): Promise<void> {
    const { found } = this;
    const onNews = (route: Int16Array): void => {
      found.route = route;
      this.onchange();
    };
    found.insight = await run(analyseLevel, level, { signal, onNews }).catch(() => TOO_LARGE);
    if (signal.aborted) return;
    this.#tell();
    this.onchange();
  }

  #tell(): void {
    clearTimeout(this.#holding);
    [this.told, this.#holding] = [this.found, undefined];
  }
}
