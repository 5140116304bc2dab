import { type LevelRequest, type Mechanism, mechanisms, type PuzzleName } from '#core';
import { fill, h } from '../../ui/dom.ts';
import { words } from '../../words/page.ts';
import { checkbox } from './fields.ts';

const MOST_LEVELS = 200;
/** Far beyond any that can be made, so that the core says how far it goes. */
const MOST_MOVES = 99_999;

export type Choices = Pick<LevelRequest, 'count' | 'lengths' | 'mechanisms' | 'ramp'>;

/** The fields for levels made to order: how many, how long, and with which mechanisms. */
export class GeneratorChoices {
  readonly root: HTMLElement;
  readonly #count = numberField(words.generator.count, '1', MOST_LEVELS);
  readonly #least = numberField(words.generator.fewestMoves, words.generator.min, MOST_MOVES);
  readonly #most = numberField(words.generator.mostMoves, words.generator.max, MOST_MOVES);
  readonly #ramp: HTMLInputElement;
  readonly #needs = h('div', { class: 'row', role: 'group', 'aria-label': words.generator.needed });
  #boxes: [Mechanism | undefined, HTMLInputElement][] = [];

  constructor() {
    const [ramp, rampLabel] = checkbox(words.generator.rising, false);
    this.#ramp = ramp;
    const field = (name: string, ...content: (Node | string)[]): HTMLElement =>
      h('div', { class: 'row' }, h('span', { class: 'muted' }, name), ...content);
    this.root = h(
      'div',
      { class: 'generator-choices' },
      field(words.generator.levels, this.#count, rampLabel),
      field(words.generator.moves, this.#least, '–', this.#most),
      field(words.generator.with, this.#needs),
    );
    this.#needs.addEventListener('change', ({ target }) => {
      const isNone = this.#boxes.at(-1)?.[1] === target;
      for (const [mechanism, box] of this.#boxes) {
        if (isNone === (mechanism !== undefined)) box.checked = false;
      }
    });
  }

  /** Needs the core to be loaded. */
  offer(puzzle: PuzzleName): void {
    const labels: HTMLElement[] = [];
    this.#boxes = [...mechanisms(puzzle), undefined].map((mechanism) => {
      const [box, label] = checkbox(words.generator.mechanisms[mechanism ?? 'none'], false);
      labels.push(label);
      return [mechanism, box];
    });
    fill(this.#needs, ...labels);
  }

  get hasLengths(): boolean {
    return !this.root.hidden && (this.#least.value !== '' || this.#most.value !== '');
  }

  /** Points out the first field that is wrong, if any. */
  reportValidity(): boolean {
    const fields = [this.#count, this.#least, this.#most];
    return this.root.hidden !== false || fields.every((field) => field.reportValidity());
  }

  /** Nothing where they are hidden, or all left as they were. */
  get value(): Choices | undefined {
    const ticked = this.#boxes.filter(([, box]) => box.checked);
    const [count, ramp] = [this.#count.valueAsNumber || 1, this.#ramp.checked];
    if (this.root.hidden || !(count > 1 || ramp || this.hasLengths || ticked.length > 0))
      return undefined;
    const choices: Choices = { count, ramp };
    if (ticked.length > 0) choices.mechanisms = ticked.flatMap(([mechanism]) => mechanism ?? []);
    if (this.hasLengths) {
      choices.lengths = [this.#least.valueAsNumber || 1, this.#most.valueAsNumber || MOST_MOVES];
    }
    return choices;
  }
}

function numberField(label: string, placeholder: string, max: number): HTMLInputElement {
  const attributes = { type: 'number', inputmode: 'numeric', min: 1, max, placeholder };
  return h('input', { ...attributes, 'aria-label': label });
}
