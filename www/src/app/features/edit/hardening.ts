import type { Part } from '#core';
import { run } from '../../../engine/run.ts';
import { words } from '../../../words/page.ts';
import { hardenLevel } from '../../jobs/editing.ts';
import { freshSeed } from '../../jobs/new-levels.ts';

/** Make it harder: the search for a few changes, and what came of it. */
export class Hardening {
  /** Takes the place of the tool's hint, until the next thing is done. */
  note: string | undefined;
  onchange = (): void => undefined;
  #text: string | undefined;
  #made: { text: string; changed: Part[] } | undefined;
  #work: AbortController | undefined;

  get isAtWork(): boolean {
    return this.#work !== undefined;
  }

  /** The changes that made the drawing as it is. So Undo hides them, and Redo shows them again. */
  get changed(): Part[] {
    return this.#made && this.#made.text === this.#text ? this.#made.changed : [];
  }

  /** Takes a whole level's text, or nothing while there is none or it is being drawn on. */
  follow(text: string | undefined): void {
    if (text === this.#text) return;
    this.#work?.abort();
    [this.#text, this.#work, this.note] = [text, undefined, undefined];
  }

  /** `draw` makes the harder level the drawing. */
  async begin(optimum: number, draw: (text: string) => void): Promise<void> {
    const text = this.#text;
    if (text === undefined || this.#work) return;
    const own = words.editor.harder;
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#tell(own.looking);
    let note = own.nothing;
    try {
      const made = await run(hardenLevel, { text, seed: freshSeed() }, { signal });
      if (made) {
        this.#made = made;
        const amount = made.changed.length;
        const parts = words.editor.amounts[made.changed[0]?.side ? 'walls' : 'tiles']({ amount });
        note = own.found({ parts, from: optimum, to: made.length });
        draw(made.text);
      }
    } catch (error) {
      if (signal.aborted) return;
      note = words.sentence(error as Error);
    }
    this.#work = undefined;
    this.#tell(note);
  }

  #tell(note: string): void {
    this.note = note;
    this.onchange();
  }
}
