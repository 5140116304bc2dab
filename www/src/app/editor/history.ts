import type { Excerpt } from '#core';

/** The characters of earlier drafts that are kept. */
const CAPACITY = 32 << 20;

/** A whole document, with the level that is being edited. */
export interface Version extends Excerpt {
  index: number;
}

/** The versions of a document, for undo and redo. */
export class History {
  present: Version | undefined;
  #past: Version[] = [];
  #future: Version[] = [];
  #run: string | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  reset(version: Version | undefined): void {
    this.present = version;
    [this.#past, this.#future, this.#run] = [[], [], undefined];
  }

  /** Changes that follow one another in the same `run`, such as typing, are undone together. */
  push(version: Version, run?: string): void {
    if (this.present && !(run && run === this.#run)) this.#past.push(this.present);
    [this.present, this.#future, this.#run] = [version, [], run];
    let size = 0;
    const tooOld = this.#past.findLastIndex(({ text }) => {
      size += text.length;
      return size > CAPACITY;
    });
    this.#past.splice(0, tooOld + 1);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Version[], to: Version[]): void {
    if (!this.present || from.length === 0) return;
    to.push(this.present);
    [this.present, this.#run] = [from.pop(), undefined];
  }
}
