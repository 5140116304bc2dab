// "My levels".

import { withTitle } from '../levels/level-text.ts';
import { chosenLevel, savedLevelId } from '../state/selectors.ts';
import type { Store } from '../state/store.ts';
import { newId } from './records.ts';
import type { Saved } from './saved.ts';

/** Saves the chosen level, over the one that it was opened from or last saved as. */
export function saveChosenLevel(
  store: Store,
  { records }: Saved,
): 'saved' | 'updated' | 'unfinished' | 'notStored' {
  const level = chosenLevel(store.state);
  if (!level) return 'unfinished';
  const { text } = level;
  const twin = records.all('level').find(([, each]) => each.text === text)?.[0];
  const id = savedLevelId(store.state) ?? twin ?? newId();
  const change = records.get('level', id) ? 'updated' : 'saved';
  const stored = records.set('level', id, { text, time: Date.now() });
  store.dispatch({ type: 'levelSaved', id });
  return stored ? change : 'notStored';
}

export function renameLevel({ records }: Saved, id: string, title: string): void {
  const level = records.get('level', id);
  if (level) records.set('level', id, { text: withTitle(level.text, title), time: Date.now() });
}
