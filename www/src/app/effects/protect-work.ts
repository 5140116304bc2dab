import type { Store } from '../state/store.ts';
import { classOf } from '../storage/classes.ts';
import type { Saved } from '../storage/saved.ts';

/** Fewer steps of typing only mend what was pasted. */
const TYPED_STEPS = 5;

/** Firefox puts the request to the user, so it waits until they have made something. */
export function protectWork(store: Store, saved: Saved, askForPersistence: () => unknown): void {
  store.subscribe(({ pendingRead, document }) => {
    const cause = pendingRead?.start.cause;
    const isTyped = pendingRead?.caretLine !== undefined && document.past.length >= TYPED_STEPS;
    if (isTyped || cause === 'drawing' || cause === 'arranging') askForPersistence();
  });
  saved.records.changes.addEventListener('change', () => {
    if (classOf(saved, store.state.document.id)) askForPersistence();
  });
}
