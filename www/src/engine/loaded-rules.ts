import { Rules } from '#core';
import { generation, recoverFrom, release } from './instance.ts';
import { toError } from './level-error.ts';

/** How many levels the wasm holds at once. Another is read again from its text when it is asked. */
const MOST_LOADED = 16;

/** From the one that was loaded first. */
const loaded = new Set<LoadedRules>();

/** A level's rules, which need no freeing and outlive a trapped instance. */
export class LoadedRules {
  readonly #text: string;
  #rules: Rules | undefined;
  #generation = generation;

  constructor(text: string) {
    this.#text = text;
  }

  ask<Answer>(question: (rules: Rules) => Answer, retry = true): Answer {
    try {
      return question((this.#generation === generation && this.#rules) || this.#load());
    } catch (thrown) {
      if (recoverFrom(thrown) && retry) return this.ask(question, false);
      throw toError(thrown);
    }
  }

  #load(): Rules {
    this.#unload();
    const [oldest] = loaded;
    if (oldest && loaded.size >= MOST_LOADED) oldest.#unload();
    this.#rules = new Rules(this.#text);
    this.#generation = generation;
    loaded.add(this);
    return this.#rules;
  }

  #unload(): void {
    release(this.#rules);
    this.#rules = undefined;
    loaded.delete(this);
  }
}
