// Attempts and scores, which belong to a level's content key.

import type { Attempt } from '../state/state.ts';
import { isBetter, latestFirst, type Records } from './records.ts';
import type { Saved } from './saved.ts';

/** A larger level is not saved with its game, which goes on when the level is opened again. */
const LARGEST_LEVEL = 10_000;

/** The saved attempts at a level, the latest first. */
export function gamesOf({ records }: Saved, key: string): Attempt[] {
  return latestFirst(records.all('game', key)).map(([id, game]) => {
    const { moves, helped, hints = 0, won = false } = game;
    return { id, key, moves, helped, hints, won };
  });
}

export function putGame(saved: Saved, attempt: Attempt, level: string): void {
  const { id, key, moves, helped, hints, won } = attempt;
  const kept = level.length <= LARGEST_LEVEL ? level : undefined;
  const game = { moves, helped, hints: hints || undefined, won, time: Date.now(), level: kept };
  const lasting = saved.records.set('game', id, game);
  if (!won || !lasting) return;
  // Of a level's wins, the latest is kept here, and the best with its score.
  const earlierWins = gamesOf(saved, key).filter((game) => game.won && game.id !== id);
  for (const game of earlierWins) saved.records.remove('game', game.id);
}

export function recordScore({ records }: Saved, key: string, score: Records['best']): void {
  if (isBetter(score, records.get('best', key))) records.set('best', key, score);
}

/** What the user last played in a level, or else their best win. */
export function lastMoves(saved: Saved, key: string): string | undefined {
  return gamesOf(saved, key)[0]?.moves || saved.records.get('best', key)?.moves;
}
