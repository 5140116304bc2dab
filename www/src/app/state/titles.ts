// Our own levels have English titles in their text, and are shown with the reader's.

import { entries } from '../../engine/entries.ts';
import { words } from '../../words/page.ts';
import bloxorz from '../levels/examples/bloxorz.txt';
import walls from '../levels/examples/walls.txt';
import { titleOf } from '../levels/level-text.ts';
import { PACKS } from './our-packs.ts';
import { hasList } from './selectors.ts';
import type { State } from './state.ts';

let ours: Set<string> | undefined;

/** Of a level in our own text. */
export function shownTitle(level: { text: string } | undefined): string | undefined {
  const title = level && titleOf(level.text);
  return title && translated(title, level);
}

/** The name of a pack, or the title of a level. A user's own stays, even if it is one of ours too. */
export function translated(title: string, level: { text: string } | undefined): string {
  if (!level || !Object.hasOwn(words.titles, title)) return title;
  ours ??= new Set(
    [...Object.values(PACKS), { input: bloxorz }, { input: walls }].flatMap((source) =>
      Array.from(entries(source), (entry) => entry.data().text),
    ),
  );
  return (ours.has(level.text) && words.titles[title]) || title;
}

/** "Level 3 of 36". */
export function placeInList(state: State): string | undefined {
  const [number, levels] = [state.document.index + 1, state.reading.levels.length];
  return levels > 1 ? words.playing.place({ number, levels }) : undefined;
}

/** The chosen level's place, as a name, where it is one of a list. */
export function levelNumber(state: State): string | undefined {
  return hasList(state) ? words.common.level({ number: state.document.index + 1 }) : undefined;
}
