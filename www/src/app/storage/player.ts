import type { Records } from './records.ts';
import type { Saved } from './saved.ts';

const ID = 'this';

/** What this browser's player has chosen and been told. */
export function playerOf({ records }: Saved): Records['player'] {
  return records.get('player', ID) ?? {};
}

export function changePlayer(saved: Saved, change: Records['player']): void {
  saved.records.set('player', ID, { ...playerOf(saved), ...change });
}
