import { clamp } from '../../../paint/geometry.ts';
import { words } from '../../../words/page.ts';
import { withTitle } from '../../levels/level-text.ts';
import { packText } from '../../levels/pack-text.ts';
import { draftAt, isRead, openName } from '../../state/selectors.ts';
import { NOTHING_READ, type Reading } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';

/** Changes levels in place, and gives the index to choose then, or nothing to change nothing. */
type Change = (levels: string[], chosen: number) => number | undefined;

/** The changes to a pack. Each is an edit of the open document, so it is saved and can be undone. */
export class Arrangement {
  readonly #store: Store;
  readonly #onChoice: () => void;
  /** The document that is open but no part of a new pack, until that has its first level. */
  #outside: string | undefined;
  #newName = '';
  #chosen: number;
  #queue: Promise<void> = Promise.resolve();

  constructor(store: Store, isNew: boolean, onChoice: () => void) {
    this.#store = store;
    this.#onChoice = onChoice;
    this.#outside = isNew ? store.state.document.id : undefined;
    this.#chosen = isNew ? 0 : store.state.document.index;
  }

  get isEmpty(): boolean {
    return this.#store.state.document.id === this.#outside;
  }

  get reading(): Reading {
    return this.isEmpty ? NOTHING_READ : this.#store.state.reading;
  }

  get name(): string {
    return this.isEmpty ? this.#newName : (openName(this.#store.state) ?? words.pack.unnamed);
  }

  get chosen(): number {
    return Math.max(0, Math.min(this.#chosen, this.reading.levels.length - 1));
  }

  choose(index: (chosen: number) => number): void {
    this.whenRead(() => {
      this.#chosen = clamp(index(this.chosen), 0, this.reading.levels.length - 1);
      this.#onChoice();
    });
  }

  add(added: readonly string[]): void {
    this.#change((levels) => {
      for (const level of added) levels.push(level);
      return levels.length - 1;
    });
  }

  duplicate(): void {
    this.#change((levels, at) => {
      levels.splice(at, 0, ...levels.slice(at, at + 1));
      return levels.length > 0 ? at + 1 : undefined;
    });
  }

  /** A pack keeps its last level. */
  remove(): void {
    this.#change((levels, at) => (levels.length > 1 && levels.splice(at, 1) ? at : undefined));
  }

  move(place: (from: number) => number): void {
    this.#change((levels, from) => {
      const to = place(from);
      if (to === from || to < 0 || to >= levels.length) return undefined;
      levels.splice(to, 0, ...levels.splice(from, 1));
      return to;
    });
  }

  retitle(title: string): void {
    this.#change((levels, at) => {
      levels[at] = withTitle(levels[at] ?? '', title);
      return this.isEmpty ? undefined : at;
    });
  }

  rename(name: string): void {
    this.#newName = name;
    this.#change((_, at) => (this.isEmpty ? undefined : at), name);
  }

  /** Steps wait for the last one's text to be read, so that quick keys are never lost. */
  whenRead(step: () => void): void {
    const read = (): Promise<unknown> => this.#store.when(isRead);
    this.#queue = this.#queue.then(read).then(step);
  }

  #change(change: Change, name?: string): void {
    this.whenRead(() => {
      const levels = textsOf(this.reading);
      const index = levels && change(levels, this.chosen);
      if (!levels || index === undefined) return;
      this.#chosen = index;
      const text = packText(name ?? this.name, levels);
      this.#store.dispatch({ type: 'arranged', text, index, isNew: this.isEmpty });
    });
  }
}

/** Every level in our text, finished or not. None if one cannot be read, since it would be lost. */
export function textsOf(reading: Reading): string[] | undefined {
  const texts = reading.levels.map((_, index) => draftAt(reading, index));
  return texts.every((text) => text !== undefined) ? texts : undefined;
}
