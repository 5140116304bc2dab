// How far a player has come in some levels.

import type { LevelData } from '#core';
import { contentKey } from '../levels/level-text.ts';
import type { Records } from './records.ts';
import type { Saved } from './saved.ts';

/** More would be slow to look up. */
const MOST_LEVELS = 10_000;
const MOST_CHARACTERS = 4 << 20;

export type Score = Records['best'] | undefined;

export function canBeScored(levels: readonly LevelData[]): boolean {
  if (levels.length > MOST_LEVELS) return false;
  return levels.reduce((sum, { text }) => sum + text.length, 0) <= MOST_CHARACTERS;
}

export function scoresOf({ records }: Saved, levels: readonly LevelData[]): Score[] {
  return levels.map(({ text }) => records.get('best', contentKey(text)));
}
