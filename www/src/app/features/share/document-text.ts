// The open document as a whole, for a pack's link or a file.

import { words } from '../../../words/page.ts';
import { packText } from '../../levels/pack-text.ts';
import { packName } from '../../state/selectors.ts';
import type { State } from '../../state/state.ts';

/** More numbers than this would not be read. */
const MOST_LISTED = 12;

/** Names the levels at these indices. */
export function leftOut(indices: number[]): string {
  const numbers = indices.slice(0, MOST_LISTED).map((index) => String(index + 1));
  return words.share.leftOut({ numbers, more: indices.length - numbers.length });
}

/**
 * The input as it is. What was drawn beside a text is not in that, so then it is the levels in our
 * own text, and those that have none are `missing`.
 */
export function fileOf({ document, reading }: State): { content: BlobPart; missing: number[] } {
  if (!document.drawn?.length) return { content: document.input as BlobPart, missing: [] };
  const all = Array.from(reading.levels, (level, at) => reading.grids?.[at]?.draft ?? level?.text);
  const texts = all.filter((text) => text !== undefined);
  const name = packName(reading);
  return {
    content: name === undefined ? texts.join('\n') : packText(name, texts),
    missing: all.flatMap((text, at) => (text === undefined ? [at] : [])),
  };
}
