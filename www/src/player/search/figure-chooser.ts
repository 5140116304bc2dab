import { searchOptionNames } from '#core';
import type { Chooser, SearchOption, SearchOptions } from './choices.ts';

/** An embedded board's options: the reader's picks, over those that its writer gave. */
export class FigureChooser implements Chooser {
  readonly figure = this;
  readonly #given: (name: SearchOption) => string | undefined;
  /** Each lasts until the given value that it was picked over changes. */
  readonly #picks = new Map<SearchOption, { value: string; over: string | undefined }>();

  constructor(given: (name: SearchOption) => string | undefined) {
    this.#given = given;
  }

  get options(): SearchOptions {
    const options: SearchOptions = {};
    for (const name of searchOptionNames()) {
      const given = this.#given(name);
      if (this.#picks.get(name)?.over !== given) this.#picks.delete(name);
      options[name] = this.#picks.get(name)?.value ?? given;
    }
    return options;
  }

  get isChanged(): boolean {
    return this.#picks.size > 0;
  }

  choose(name: SearchOption, value: string): void {
    this.#picks.set(name, { value, over: this.#given(name) });
  }

  restore(): void {
    this.#picks.clear();
  }
}
