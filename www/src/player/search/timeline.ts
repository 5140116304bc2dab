import type { Pane } from './pane.ts';

/** Where the searches stand: all at one step, or each at its own start of one layer. */
export class Timeline {
  readonly panes: Pane[] = [];
  layer: number | undefined;
  /** It may be past the end, which keeps it there when a search grows. */
  #step = 0;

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

  stepOf({ trace, lead }: Pane): number {
    if (this.layer === undefined) return this.#step + lead;
    return trace ? (trace.layers[this.layer]?.step ?? Infinity) : 0;
  }

  /** A layer wins over the step. */
  seek(step: number, layer?: number): void {
    this.layer = layer;
    this.#step = Math.max(0, Math.trunc(step) || 0);
    for (const pane of this.panes) pane.lead = 0;
  }

  /** Drops the traces. If they were at their end, the next ones will be too. */
  forget(): void {
    if (this.panes.some(({ trace }) => trace && this.#step >= this.length)) this.#step = Infinity;
    for (const pane of this.panes) Object.assign(pane, { trace: undefined, lead: 0 });
  }

  step(by: number): void {
    if (!this.ready) {
      this.#step = Math.max(0, this.#step + by);
      return;
    }
    const { cursor } = this;
    for (const pane of this.panes) pane.lead = Math.min(this.stepOf(pane) - cursor, 0);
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
