import type { Cell, Layout, Verb } from '#core';
import type { Point } from '../../../paint/geometry.ts';
import { same } from '../../../paint/position.ts';
import { isBridge, isButton, isEmpty, SPLIT } from '../../../puzzles/bloxorz/tiles.ts';
import { words } from '../../../words/page.ts';
import { type Stroke, type StrokeSurface, trail } from './brushes.ts';
import { cellOf, isOn, tileAt } from './grid.ts';

/** What a switch can do to a bridge, in the order of their keys. */
export const VERBS: Verb[] = ['on', 'off', 'toggle'];

/** Picking the bridges of one switch, or the targets of one split tile. */
export class Wiring {
  readonly source: Cell;
  readonly isSplit: boolean;
  /** A split tile's first target, until it has both. */
  first: Cell | undefined;
  #verb: Verb | undefined;
  /** Whether a bridge has been picked since the verb was chosen. */
  #hasPicked = false;
  #isDone = false;

  constructor(layout: Layout, source: Cell) {
    this.source = source;
    this.isSplit = tileAt(layout, source) === SPLIT;
  }

  /** It has no default, since a wrong guess gives a confident answer to another level. */
  get verb(): Verb | undefined {
    return this.#verb;
  }

  set verb(verb: Verb | undefined) {
    [this.#verb, this.#hasPicked] = [verb, false];
  }

  get hint(): string {
    if (this.isSplit) return this.first ? words.editor.pickSecondCube : words.editor.pickFirstCube;
    if (!this.verb) return words.editor.pickVerb;
    return this.#hasPicked ? words.editor.pickAnother : words.editor.pickBridge;
  }

  /** Whether a tap with a switch's tool is for this wiring, and not for one more switch. */
  claims(layout: Layout, at: Cell): boolean {
    const tile = tileAt(layout, at);
    if (this.isSplit || isButton(tile) || isBridge(tile)) return true;
    // A gap is where a bridge would go, so a tap there is met with the question of the verb.
    if (!this.verb) return isEmpty(tile);
    if (!this.#hasPicked) return true;
    const lengthens = ({ at: bridge }: { at: Cell }): boolean =>
      Math.abs(bridge.row - at.row) + Math.abs(bridge.column - at.column) === 1 &&
      isEmpty(tileAt(layout, bridge)) === isEmpty(tile);
    const targets = this.#targets(layout);
    return targets.length === 0 || targets.some(lengthens);
  }

  /** Whether there is still something to pick, which undo or typing may also end. */
  lasts(layout: Layout): boolean {
    const tile = tileAt(layout, this.source);
    return !this.#isDone && isButton(tile) && (tile === SPLIT) === this.isSplit;
  }

  begin(surface: StrokeSurface, point: Point): Stroke | undefined {
    const [at, from] = [cellOf(point), this.source];
    const onTap = (end: () => void): Stroke => ({ move: () => undefined, end });
    if (!isOn(surface.layout, at)) return undefined;
    if (this.isSplit) return onTap(() => this.#aim(surface, at));
    if (isButton(tileAt(surface.layout, at))) return onTap(() => surface.wire(at));
    const { verb } = this;
    const target = this.#targets(surface.layout).find((each) => same(each.at, at));
    if (!verb) return onTap(() => surface.refuse(words.editor.pickVerbFirst));
    const isWired = target?.verb === verb;
    this.#hasPicked = true;
    return trail(surface, point, (to) => ({
      wire: { switch: from, bridge: to, verb: isWired ? undefined : verb },
    }));
  }

  #targets({ wires }: Layout): Layout['wires'][number]['targets'] {
    return wires.find(({ at }) => same(at, this.source))?.targets ?? [];
  }

  #aim(surface: StrokeSurface, at: Cell): void {
    const { source: from, first } = this;
    this.first = first ? undefined : at;
    if (first && !same(first, at))
      this.#isDone = surface.draw([{ aim: { split: from, targets: [first, at] } }]);
  }
}
