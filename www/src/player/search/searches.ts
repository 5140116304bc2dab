import type { Words } from '../../words/words.ts';
import type { Choices } from './choices.ts';
import { KeyedTask } from './keyed-task.ts';
import type { Pane } from './pane.ts';
import { tabulate } from './table.ts';
import type { Timeline } from './timeline.ts';
import { traceAll } from './trace-all.ts';

/** Has the worker run whatever searches are not yet run, for the timeline and for the table. */
export class Searches {
  readonly #words: Words;
  readonly #timeline: Timeline<Pane>;
  readonly #table: HTMLElement;
  readonly #tracing: KeyedTask;
  readonly #tabulating: KeyedTask;

  constructor(words: Words, timeline: Timeline<Pane>, table: HTMLElement, onend: () => void) {
    this.#words = words;
    this.#timeline = timeline;
    this.#table = table;
    this.#tracing = new KeyedTask(onend);
    this.#tabulating = new KeyedTask(onend);
  }

  /** Why there are no traces. */
  get failure(): Error | undefined {
    return this.#tracing.failure;
  }

  ask(text: string, chosen: Choices, visible: boolean): void {
    const { algorithms, order, costs, visited, fault } = chosen;
    const key = [text, order, costs, visited, fault];
    const trace = async (signal: AbortSignal): Promise<void> => {
      const traces = await traceAll(text, chosen, signal);
      signal.throwIfAborted();
      for (const [place, pane] of this.#timeline.panes.entries()) pane.trace = traces[place];
    };
    // Also out of view, so that a figure is ready to be printed.
    if (this.#tracing.ask([...key, algorithms[0], algorithms[1]], !fault, trace))
      this.#timeline.forget();
    this.#tabulating.ask(key, !fault && visible && chosen.compare, (signal) =>
      tabulate(this.#words, this.#table, { text, order, costs, visited }, signal),
    );
  }

  stop(): void {
    this.#tracing.stop();
    this.#tabulating.stop();
  }
}
