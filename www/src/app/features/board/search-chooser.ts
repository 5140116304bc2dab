// Lends the page's board the search options of the state, and takes the reader's back.

import type { Chooser, SearchOptions } from '../../../player/search/choices.ts';
import type { Start } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';

/**
 * Each stop is written to the address, and browsers ignore a page that does so too often. So past
 * this many in a while, as under a drag or a held key, only the last one counts.
 */
const MOST_STOPS = 12;
const WHILE_MS = 4000;
const REST_MS = 200;

/** It lapses with `start`. */
export function chooserOf(store: Store, start: Start, tableTools: HTMLElement): Chooser {
  let options = store.state.searchOptions;
  // The view goes on from where it opened. It tells the state where it is, and is not told back.
  const { layer, step } = options;
  let stops: number[] = [];
  let waiting: ReturnType<typeof setTimeout> | undefined;
  const send = (changes: SearchOptions): void =>
    store.dispatch({ type: 'searchChosen', to: start, changes });
  return {
    tableTools,
    get options() {
      if (store.state.start === start) options = store.state.searchOptions;
      return { ...options, layer, step };
    },
    choose: (name, value) => send({ [name]: value }),
    stoppedAt(standing) {
      const now = performance.now();
      const changes = { layer: standing.layer, step: standing.step };
      clearTimeout(waiting);
      stops = stops.filter((time) => now - time < WHILE_MS);
      if (stops.length >= MOST_STOPS) waiting = setTimeout(send, REST_MS, changes);
      else {
        stops.push(now);
        send(changes);
      }
    },
  };
}
