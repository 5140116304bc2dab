// What the page lends its board: the level, its answer, its attempt and its searches.

import type { Supply } from '../../../player/player.ts';
import type { Solving } from '../../../player/solving.ts';
import type { App } from '../../app.ts';
import { searchedIndex, shownOutcome } from '../../state/selectors.ts';
import type { Start, State } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';
import { chooserOf } from './search-chooser.ts';

/** All of it lapses with `start`, so a view that has been replaced can neither learn nor change anything. */
export function supplyOf(app: App, { start, mode }: State, level: Supply['level']): Supply {
  const { store } = app;
  return {
    level: { ...level, link: undefined },
    solving: solvingOf(store, start),
    chooser: chooserOf(store, start),
    attempt: {
      isHelped: () => store.state.attempt?.helped === true,
      helped: () => store.dispatch({ type: 'helped', to: start }),
      hinted: () => store.dispatch({ type: 'hinted', to: start }),
      stepped: (step) => mode === 'play' && app.sound?.(step),
      moved: (moves, won) => store.dispatch({ type: 'moved', to: start, moves, won }),
    },
  };
}

function solvingOf(store: Store, start: Start): Solving {
  const current = (): State | undefined => (store.state.start === start ? store.state : undefined);
  const solving: Solving = {
    get outcome() {
      return current() && shownOutcome(store.state);
    },
    get running() {
      const index = current()?.shown?.index;
      return index !== undefined && index === searchedIndex(store.state);
    },
    get paused() {
      return solving.running && store.state.search?.paused === true;
    },
    get progress() {
      return solving.running ? store.state.search?.progress : undefined;
    },
    get cancelled() {
      return current()?.solving === 'none' && !solving.outcome;
    },
    async start() {
      if (solving.cancelled) store.dispatch({ type: 'searchResumed', levels: 'shown' });
      await store.when(() => !current() || !!solving.outcome || solving.cancelled);
      if (!solving.outcome) throw new DOMException('The search was cancelled.', 'AbortError');
      return solving.outcome;
    },
    whenPaused() {
      // A board that is replaced first must not leave its test behind in the store.
      const ended = store.when(() => !current() || !!solving.outcome || solving.paused);
      return new Promise((resolve) => void ended.then((state) => solving.paused && resolve(state)));
    },
    keepGoing() {
      if (solving.paused) store.dispatch({ type: 'searchKeptGoing' });
    },
    cancel() {
      if (solving.running) store.dispatch({ type: 'searchCancelled' });
    },
  };
  return solving;
}
