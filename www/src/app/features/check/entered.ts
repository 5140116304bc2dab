// What has been chosen and pasted in the sheet. It outlasts the sheet, and a reload of its tab.

import * as v from 'valibot';
import { PUZZLE_NAMES } from '../../../puzzles/registry.ts';
import { withTabStorage } from '../../storage/browser-storage.ts';
import { parseJson } from '../../storage/record-store.ts';
import { SavedClass } from '../../storage/records.ts';

const KEY = 'tumblewall/check';

const CheckForm = v.object({
  /** What the program was run on: a judge's tests, or the levels that the page has open. */
  tests: v.optional(v.picklist([...PUZZLE_NAMES, 'open'])),
  /** The document that was open when those were chosen. */
  document: v.optional(v.string()),
  small: v.boolean(),
  /** Of answers to the open levels, until their class says. */
  wanted: SavedClass.entries.wanted,
  /** The input that was copied from a verdict: the failing `level`, or it and the one before. */
  copied: v.optional(v.object({ text: v.string(), level: v.string(), isPair: v.boolean() })),
  output: v.string(),
});
export type CheckForm = v.InferOutput<typeof CheckForm>;
export type Tests = NonNullable<CheckForm['tests']>;

export const entered: CheckForm = { small: false, wanted: 'moves', output: '' };
export const formChanges = new EventTarget();

export function enter(change: Partial<CheckForm>): void {
  Object.assign(entered, change);
  formChanges.dispatchEvent(new Event('change'));
  withTabStorage((storage) => {
    // An output that does not fit must not leave an earlier one in its place.
    storage.removeItem(KEY);
    storage.setItem(KEY, JSON.stringify(entered));
  });
}

withTabStorage((storage) => {
  const earlier = parseJson(storage.getItem(KEY) ?? '');
  if (v.is(CheckForm, earlier)) Object.assign(entered, earlier);
});
