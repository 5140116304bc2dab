import type { Solving } from '../../../player/solving.ts';
import { searchedIndex, shownOutcome } from '../../state/selectors.ts';
import type { Start, State } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';

/** The page's search, as its board sees it. It lapses with `start`. */
export function solvingOf(store: Store, start: Start): Solving {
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
