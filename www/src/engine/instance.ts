import { __wbg_reset_state, initSync } from '#core';

let memory: WebAssembly.Memory | undefined;

/** Counts this thread's instances. An object from an earlier one must not be used. */
let generation = 0;

export function instantiate(module: WebAssembly.Module): void {
  memory = initSync({ module }).memory;
}

/** The bytes that the first instance holds. Wasm memory never shrinks. */
export function footprint(): number {
  return memory?.buffer.byteLength ?? 0;
}

/** Replaces the instance if what was thrown is a trap, and says whether it was. */
export function recoverFrom(thrown: unknown): boolean {
  if (!memory || !(thrown instanceof WebAssembly.RuntimeError)) return false;
  __wbg_reset_state();
  generation += 1;
  return true;
}

/** Frees an object of the wasm, unless a trap has taken its instance. */
export function release(object: { free(): void; __wbg_inst?: number } | undefined): void {
  // The glue checks the instance in every method but this, and would free another object's memory.
  if ((object?.__wbg_inst ?? generation) !== generation) return;
  try {
    object?.free();
  } catch {
    // Its memory went with the instance.
  }
}

/** An object of the wasm that is made when it is asked, so it outlives a release and a trap. */
export class Remade<Made extends { free(): void }> {
  readonly #make: () => Made;
  #made: Made | undefined;
  #generation = generation;

  constructor(make: () => Made) {
    this.#make = make;
  }

  ask<Answer>(question: (made: Made) => Answer, retry = true): Answer {
    try {
      if (this.#generation !== generation) [this.#made, this.#generation] = [undefined, generation];
      this.#made ??= this.#make();
      return question(this.#made);
    } catch (thrown) {
      if (recoverFrom(thrown) && retry) return this.ask(question, false);
      throw thrown;
    }
  }

  release(): void {
    release(this.#made);
    this.#made = undefined;
  }
}
