import { Dices, SlidersHorizontal } from 'lucide';
import type { Difficulty, PuzzleName } from '#core';
import { run } from '../../engine/run.ts';
import { keyName } from '../../player/keys.ts';
import { PUZZLE_NAMES } from '../../puzzles/registry.ts';
import { button, enable, h, relabel } from '../../ui/dom.ts';
import { words } from '../../words/page.ts';
import { generateLevels } from '../jobs/generating.ts';
import { freshSeed, newLevel } from '../jobs/new-levels.ts';
import { type Choices, GeneratorChoices } from './generator-choices.ts';
import { toast } from './toast.ts';

/** Kept while the page is open, since one new level is often followed by another. */
let lastDifficulty: Difficulty = 'medium';

/** The controls that ask the generator for levels. */
export class GeneratorForm {
  readonly root: HTMLElement;
  readonly #puzzle = choice(
    words.generator.puzzle,
    Object.fromEntries(PUZZLE_NAMES.map((name) => [name, words.kinds[name].level])),
  );
  readonly #difficulty = choice(words.generator.difficulty, words.generator.difficulties);
  readonly #go: HTMLElement;
  readonly #label: string;
  readonly #made: (levels: string[]) => void;
  #choices: GeneratorChoices | undefined;

  /** With a pitch, its button is the main one of its sheet. */
  constructor(
    made: (levels: string[]) => void,
    { label, pitch }: { label: string; pitch?: string },
  ) {
    this.#go = button(label, () => void this.#make(), { icon: Dices, class: pitch && 'primary' });
    this.#label = label;
    this.#made = made;
    this.#difficulty.value = lastDifficulty;
    this.root = h(
      'div',
      { class: 'row generator' },
      pitch && h('p', { class: 'muted' }, pitch),
      this.#puzzle,
      this.#difficulty,
      this.#go,
    );
  }

  get puzzle(): PuzzleName {
    return this.#puzzle.value as PuzzleName;
  }

  set puzzle(puzzle: PuzzleName) {
    this.#puzzle.value = puzzle;
  }

  /** Adds a button that shows more choices, and gives their fields. The core must be loaded. */
  addChoices(isShown: boolean): HTMLElement {
    const choices = new GeneratorChoices();
    this.#choices = choices;
    const show = (shown: boolean): void => {
      choices.root.hidden = !shown;
      opener.setAttribute('aria-expanded', String(shown));
      // Lengths take the place of the difficulty.
      this.#difficulty.disabled = choices.hasLengths;
    };
    const opener = button(words.generator.choices, () => show(choices.root.hidden !== false), {
      icon: SlidersHorizontal,
      bare: true,
    });
    this.#go.before(opener);
    choices.root.addEventListener('input', () => show(true));
    choices.root.addEventListener(
      'keydown',
      (event) => keyName(event) === 'Enter' && this.#go.click(),
    );
    this.#puzzle.addEventListener('change', () => choices.offer(this.puzzle));
    choices.offer(this.puzzle);
    show(isShown);
    return choices.root;
  }

  async #make(): Promise<void> {
    if (this.#choices?.reportValidity() === false) return;
    lastDifficulty = this.#difficulty.value as Difficulty;
    const choices = this.#choices?.value;
    enable(this.#go, false);
    try {
      const levels = choices
        ? await this.#makeToOrder(choices)
        : [await newLevel(this.puzzle, lastDifficulty)];
      if (this.root.isConnected) this.#made(levels);
    } catch (thrown) {
      if (this.root.isConnected) toast(words.sentence(thrown as Error));
    }
    relabel(this.#go, this.#label, Dices);
    enable(this.#go, true);
  }

  /** These have no titles, which a course's format could not hold. */
  async #makeToOrder(choices: Choices): Promise<string[]> {
    const request = {
      ...choices,
      ...(!choices.lengths && { difficulty: lastDifficulty }),
      puzzle: this.puzzle,
      seed: freshSeed(),
    };
    const closed = new AbortController();
    const onNews = (made: number): void => {
      if (!this.root.isConnected) closed.abort();
      relabel(this.#go, words.generator.progress({ made, all: choices.count }), Dices);
    };
    const { signal } = closed;
    const { levels, narrowed } = await run(generateLevels, request, { signal, onNews });
    if (narrowed) toast(words.generator.narrowed(narrowed));
    return levels;
  }
}

function choice(label: string, names: Record<string, string>): HTMLSelectElement {
  const options = Object.entries(names).map(([value, name]) => h('option', { value }, name));
  return h('select', { class: 'select', 'aria-label': label }, ...options);
}
