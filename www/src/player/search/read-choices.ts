import { type Layout, searchOption } from '#core';
import { PUZZLES } from '../../puzzles/registry.ts';
import { ALGORITHMS } from './algorithms.ts';
import type { Choices, SearchOption, SearchOptions } from './choices.ts';

/** Any larger, and it would be written back with an exponent. */
const numberOf = (word: string): number =>
  word === 'end' ? Infinity : Math.min(Number(word), Number.MAX_SAFE_INTEGER);

/** The core reads each value. This is apart from choices.ts, which must load without the wasm. */
export function choices(options: SearchOptions, layout?: Layout): Choices {
  const read = (name: SearchOption) => searchOption(name, options[name] ?? '');
  const list = (name: SearchOption): string[] => read(name)?.split(',') ?? [];
  const isBad = (name: SearchOption) => !!options[name]?.trim() && !read(name);
  const isOn = (name: SearchOption) => options[name] !== undefined && read(name) !== 'false';
  const found = list('algorithm').flatMap((id) => ALGORITHMS.filter((each) => each.id === id));
  // A cost outlasts the level that it was set for, and means nothing where there is no such tile.
  const applies = (cost: string) =>
    !layout || PUZZLES[layout.puzzle].charges(layout).some((name) => cost.startsWith(name));
  const costs = read('costs')?.split(',').filter(applies).join(' ');
  return {
    algorithms: found.length ? found : ALGORITHMS.slice(0, 1),
    // A bad order or bad costs go on to the search, which says what is wrong with them.
    order: read('order') ?? (options.order || 'UDLR'),
    costs: costs ?? options.costs ?? '',
    visited: read('visited') !== 'false',
    labels: isOn('labels'),
    compare: isOn('compare'),
    layer: list('layer').map(numberOf)[0],
    steps: list('step').map(numberOf),
    fault: (['algorithm', 'layer', 'step'] as const).find(isBad),
  };
}
