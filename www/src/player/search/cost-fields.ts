import { dearestCost, type Layout } from '#core';
import type { Charge } from '../../puzzles/puzzle.ts';
import { PUZZLES } from '../../puzzles/registry.ts';
import { fill, h } from '../../ui/dom.ts';
import type { Words } from '../../words/words.ts';
import { weighsCosts } from './algorithms.ts';
import type { Choices } from './choices.ts';

/** A number for each thing in the level that can have a cost. */
export class CostFields {
  readonly root = h('div', { class: 'costs', role: 'group' });
  readonly #fields = new Map<Charge, HTMLInputElement>();
  /** Each as `name=cost`. */
  #costs: string[] = [];

  constructor(words: Words, layout: Layout, choose: (costs: string) => void) {
    this.root.setAttribute('aria-label', words.search.options.costs);
    const labels = PUZZLES[layout.puzzle].charges(layout).map((name) => {
      const field = h('input', { type: 'number', min: 1, max: dearestCost(), required: true });
      field.addEventListener('input', () => {
        const costs = this.#costs.filter((cost) => !cost.startsWith(`${name}=`));
        if (field.valueAsNumber > 1) costs.push(`${name}=${field.valueAsNumber}`);
        if (field.validity.valid) choose(costs.join(' '));
      });
      field.addEventListener('blur', () => this.#write(name, field));
      this.#fields.set(name, field);
      return h('label', {}, words.search.charges[name], field);
    });
    fill(this.root, h('b', {}, words.search.options.costs), ...labels);
  }

  show({ algorithms, costs }: Choices): void {
    this.#costs = costs ? costs.split(' ') : [];
    // Costs that are set stay in reach, whatever the algorithm.
    this.root.hidden =
      !costs && !algorithms.some(weighsCosts) && !this.root.matches(':focus-within');
    for (const [name, field] of this.#fields)
      if (!field.matches(':focus')) this.#write(name, field);
  }

  #write(name: Charge, field: HTMLInputElement): void {
    field.value = this.#costs.find((cost) => cost.startsWith(`${name}=`))?.split('=')[1] ?? '1';
  }
}
