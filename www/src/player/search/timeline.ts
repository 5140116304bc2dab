import type { Choices, Standing } from './choices.ts';
import type { Trace } from './trace.ts';

/** Where the searches stand: all at one step, or each at its own start of one layer. */
export class Timeline<Pane extends { trace: Trace | undefined }> {
  readonly panes: Pane[] = [];
  layer: number | undefined;
  /** It may be past the end, which keeps it there when a search grows. */
  #step = 0;
  /** How many steps each is ahead of that, after a jump to its own layer. */
  #leads: number[] = [];

  get ready(): boolean {
    return this.panes.every(({ trace }) => trace);
  }

  get length(): number {
    return Math.max(...this.panes.map(({ trace }) => trace?.steps ?? 0));
  }

  get cursor(): number {
    const steps = this.panes.map((pane) => Math.min(this.stepOf(pane), pane.trace?.steps ?? 0));
    return Math.max(0, ...steps);
  }

  get ended(): boolean {
    return this.panes.every((pane) => this.stepOf(pane) >= (pane.trace?.steps ?? Infinity));
  }

  /** As options that `open` brings back. */
  get standing(): Standing {
    if (this.layer !== undefined) return { layer: `${this.layer}` };
    if (this.ended || this.#step === Infinity) return { step: 'end' };
    const steps = this.panes.map((pane) => Math.max(0, this.stepOf(pane)));
    return { step: [...new Set(steps)].join(' ') };
  }

  /** Goes to where these choices stand, or else to a step. */
  open({ layer, steps }: Pick<Choices, 'layer' | 'steps'>, otherwise: number): void {
    this.seek(steps.length ? Math.max(...steps) : otherwise, layer);
    this.#leads = steps.map((step) => step - this.#step || 0);
  }

  stepOf(pane: Pane): number {
    const { trace } = pane;
    if (this.layer === undefined) return this.#step + (this.#leads[this.panes.indexOf(pane)] ?? 0);
    return trace ? (trace.layers[this.layer]?.step ?? Infinity) : 0;
  }

  /** A layer wins over the step. */
  seek(step: number, layer?: number): void {
    this.layer = layer;
    this.#step = Math.max(0, Math.trunc(step) || 0);
    this.#leads = [];
  }

  /** Drops the traces. If they were at their end, the next ones will be too. */
  forget(): void {
    if (this.layer === undefined && this.ready && this.ended) this.seek(Infinity);
    for (const pane of this.panes) pane.trace = undefined;
  }

  step(by: number): void {
    if (!this.ready) {
      this.#step = Math.max(0, this.#step + by);
      return;
    }
    const { cursor } = this;
    this.#leads = this.panes.map((pane) => Math.min(this.stepOf(pane) - cursor, 0));
    this.layer = undefined;
    this.#step = cursor + by;
    if (this.#step <= 0) this.seek(0);
  }

  /** Goes to the next layer or the one before, in the first search that has one. */
  stepLayer(way: 1 | -1): void {
    if (!this.ready) return;
    const last = Math.max(...this.panes.map(({ trace }) => trace?.layers.length ?? 0)) - 1;
    const pane = this.panes.find((each) => this.stepOf(each) < (each.trace?.steps ?? 0));
    const layers = pane?.trace?.layers ?? [];
    const step = pane ? this.stepOf(pane) : 0;
    let layer =
      way > 0
        ? layers.findIndex((each) => each.step > step)
        : layers.findLastIndex((each) => each.step < step);
    if (!pane) {
      // A deepening search's last round is its end already.
      const isEnd = ({ trace }: Pane) =>
        (trace?.layers[last]?.step ?? Infinity) >= (trace?.steps ?? 0);
      layer = way > 0 ? -1 : last - Number(this.panes.every(isEnd));
    } else if (this.layer !== undefined) layer = this.layer + way;
    if (layer < 0 || layer > last) this.seek(way > 0 ? Infinity : 0);
    else this.layer = layer;
  }
}
