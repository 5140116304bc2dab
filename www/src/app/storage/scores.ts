// How far a player has come in some levels.

import type { LevelData } from '#core';
import { contentKey } from '../levels/level-text.ts';
import { latestFirst, type Records } from './records.ts';
import type { Saved } from './saved.ts';

/** More would be slow to look up. */
const MOST_LEVELS = 10_000;
const MOST_CHARACTERS = 4 << 20;

export type Score = Records['best'] | undefined;

export function canBeScored(levels: readonly LevelData[]): boolean {
  if (levels.length > MOST_LEVELS) return false;
  return levels.reduce((sum, { text }) => sum + text.length, 0) <= MOST_CHARACTERS;
}

/**
 * Where to go on in some packs: the latest game if it is unfinished, or else the first level after it
 * that has no score. With no game in them, that is the first such level of all.
 */
export function nextToPlay(
  { records }: Saved,
  packs: readonly (readonly Pick<LevelData, 'text'>[])[],
): { pack: number; index: number; isBegun: boolean } | undefined {
  const places = packs.flatMap((levels, pack) =>
    levels.map(({ text }, index) => ({ pack, index, key: contentKey(text) })),
  );
  const [last] = latestFirst(records.all('game')).flatMap(([id, { won }]) => {
    const place = places.find(({ key }) => id.startsWith(key));
    return place ? [{ ...place, won }] : [];
  });
  const unscored = places.filter(({ key }) => !records.get('best', key));
  const others = unscored.filter(({ key }) => key !== last?.key);
  const inPack = others.filter(({ pack }) => pack === last?.pack);
  const after = last && inPack.find(({ index }) => index > last.index);
  const next = last && !last.won ? last : (after ?? inPack[0] ?? others[0]);
  const isBegun = !!last || unscored.length < places.length;
  return next && { pack: next.pack, index: next.index, isBegun };
}

export function scoresOf({ records }: Saved, levels: readonly LevelData[]): Score[] {
  return levels.map(({ text }) => records.get('best', contentKey(text)));
}
