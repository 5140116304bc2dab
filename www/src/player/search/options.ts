import { dearestCost, type Layout } from '#core';
import { PUZZLES } from '../../puzzles/registry.ts';
import { h, type Widget } from '../../ui/dom.ts';
import type { Words } from '../../words/words.ts';
import { ALGORITHMS, weighsCosts } from './algorithms.ts';
import type { Choices, SearchOption } from './choices.ts';

type Option = [value: string, label: string];

const orders = (letters: string): string[] =>
  letters
    ? [...letters].flatMap((first) =>
        orders(letters.replace(first, '')).map((rest) => first + rest),
      )
    : [''];

export const algorithmOptions = ({ search }: Words): Option[] =>
  ALGORITHMS.map(({ id }) => [id, search.names[id]]);

export function select(options: Option[], onchange: (value: string) => void): HTMLSelectElement {
  const items = options.map(([value, label]) => h('option', { value }, label));
  const element = h('select', { class: 'select' }, ...items);
  element.addEventListener('change', () => onchange(element.value));
  return element;
}

/** The settings that a reader can change. */
export function options(
  words: Words,
  layout: Layout,
  choose: (name: SearchOption, value: string) => void,
  chooseSecond: (id: string) => void,
): Widget<Choices> {
  const own = words.search.options;
  const { letters } = PUZZLES[layout.puzzle].words;
  const checkbox = (name: SearchOption): HTMLInputElement => {
    const box = h('input', { type: 'checkbox' });
    box.addEventListener('change', () => choose(name, `${box.checked}`));
    return box;
  };
  const [labels, visited] = [checkbox('labels'), checkbox('visited')];
  const second = select([['', own.nothing], ...algorithmOptions(words)], chooseSecond);
  const everyOrder = orders(letters).map((each): Option => [each, each]);
  const order = select(everyOrder, (value) => choose('order', value));
  const costs = costFields(words, layout, (value) => choose('costs', value));
  const root = h(
    'div',
    { class: 'options' },
    h('label', {}, labels, own.labels),
    h('label', {}, visited, own.visited),
    h('label', {}, own.second, second),
    costs.root,
    h('details', {}, h('summary', {}, own.more), h('label', {}, own.order, order)),
  );
  const show = (choices: Choices): void => {
    costs.show(choices);
    labels.checked = choices.labels;
    visited.checked = choices.visited;
    second.value = choices.algorithms[1]?.id ?? '';
    const spell = (letter: string) => letters['UDLRNSWE'.indexOf(letter) % 4];
    order.value = [...choices.order.toUpperCase()].map(spell).join('');
  };
  return { root, show };
}

/** A number for each thing in the level that can have a cost. */
function costFields(
  { search }: Words,
  layout: Layout,
  choose: (costs: string) => void,
): Widget<Choices> {
  const title = search.options.costs;
  const root = h('div', { class: 'costs', role: 'group', 'aria-label': title }, h('b', {}, title));
  /** Each as `name=cost`. */
  let chosen: string[] = [];
  const fields = PUZZLES[layout.puzzle].charges(layout).map((name) => {
    const field = h('input', { type: 'number', min: 1, max: dearestCost(), required: true });
    const isOwn = (cost: string): boolean => cost.startsWith(`${name}=`);
    const write = (): void => {
      field.value = chosen.find(isOwn)?.split('=')[1] ?? '1';
    };
    field.addEventListener('input', () => {
      const costs = chosen.filter((cost) => !isOwn(cost));
      if (field.valueAsNumber > 1) costs.push(`${name}=${field.valueAsNumber}`);
      if (field.validity.valid) choose(costs.join(' '));
    });
    field.addEventListener('blur', write);
    root.append(h('label', {}, search.charges[name], field));
    return { field, write };
  });
  const show = ({ algorithms, costs }: Choices): void => {
    chosen = costs ? costs.split(' ') : [];
    // Costs that are set stay in reach, whatever the algorithm.
    root.hidden = !costs && !algorithms.some(weighsCosts) && !root.matches(':focus-within');
    for (const { field, write } of fields) if (!field.matches(':focus')) write();
  };
  return { root, show };
}
