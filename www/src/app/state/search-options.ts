// The Search tab's options in the state. Only the core knows what they mean, so here they are strings.

import {
  isUsualOrder,
  type SearchOption,
  type SearchOptions,
} from '../../player/search/choices.ts';

/** The defaults, as the view and the core's links spell them. */
const USUAL: SearchOptions = {
  algorithm: 'bfs',
  visited: 'true',
  labels: 'false',
  compare: 'false',
};

const namesIn = (options: SearchOptions) => Object.keys(options) as SearchOption[];

/** Without those that change nothing, so that a link is as short as it can be. */
export function plainest(options: SearchOptions): SearchOptions {
  const plain: SearchOptions = {};
  for (const name of namesIn(options)) {
    // A link parts a list by commas, and the view by spaces.
    const value = options[name]?.replaceAll(',', ' ');
    if (value && !isUsualOrder(value) && value !== USUAL[name]) plain[name] = value;
  }
  return plain;
}

/** The same object, if nothing changes. */
export function changed(options: SearchOptions, changes: SearchOptions): SearchOptions {
  const next = plainest({ ...options, ...changes });
  return namesIn(changes).every((name) => next[name] === options[name]) ? options : next;
}

/** The searches go along to another level or mode, but not the place where they stood. */
export function fromTheStart(options: SearchOptions): SearchOptions {
  return changed(options, { layer: undefined, step: undefined });
}

export function standsStill({ layer, step }: SearchOptions): boolean {
  return layer !== undefined || step !== undefined;
}
