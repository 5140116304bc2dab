import { duration } from '../paint/timing.ts';
import { clock } from './clock.ts';
import type { Step } from './game.ts';

interface AnimatorHooks {
  speed(): number;
  /** The queue has run dry: a chance to add the next step of a playback. */
  onIdle(): void;
  draw(): void;
}

/** Shows steps one after another. The game has made them already, so none can be lost. */
export class Animator {
  /** How far the current step has come, from 0 to 1. */
  progress = 0;
  readonly #queue: Step[] = [];
  readonly #hooks: AnimatorHooks;
  readonly #setRunning = clock((elapsed) => {
    if (this.#visible) this.#advance(elapsed * this.#hooks.speed());
    this.#setRunning(!!this.current);
    this.#hooks.draw();
  });
  #visible = true;

  constructor(hooks: AnimatorHooks) {
    this.#hooks = hooks;
  }

  get current(): Step | undefined {
    return this.#queue[0];
  }

  /** Out of view, steps are skipped and playback waits. */
  set visible(visible: boolean) {
    this.#visible = visible;
    if (visible) this.wake();
    else this.clear();
  }

  add(step: Step): void {
    if (this.#visible) this.#queue.push(step);
    else this.#hooks.draw();
    this.wake();
  }

  /** Drops the steps still to be shown, so that no half-played move stays on the screen. */
  clear(): void {
    this.#queue.length = 0;
    this.progress = 0;
    this.#hooks.draw();
  }

  wake(): void {
    if (this.#visible) this.#setRunning(true);
  }

  #advance(time: number): void {
    for (;;) {
      if (!this.current) this.#hooks.onIdle();
      const step = this.current;
      if (!step) return;
      // Moves that wait their turn hurry this one, so the board keeps up with quick fingers.
      const length = Math.max(1, duration(step.report) / (0.25 + 0.75 * this.#queue.length));
      const left = (1 - this.progress) * length;
      if (time < left) {
        this.progress += time / length;
        return;
      }
      time -= left;
      this.progress = 0;
      this.#queue.shift();
    }
  }
}
