// Remembers accepted legends, to offer them for the next file that has their symbols.

import type { Store } from '../state/store.ts';
import { latestFirst } from '../storage/records.ts';
import type { Saved } from '../storage/saved.ts';

const MOST_LEGENDS = 30;
/** A grid of such long words is no course's, and would fill the storage. */
const LONGEST_LEGEND = 2000;

export function keepLegends(store: Store, saved: Saved): void {
  store.watch(
    ({ document, pendingRead }) => (pendingRead ? undefined : document.legend),
    (text) => {
      if (!text || text.length > LONGEST_LEGEND || text === rememberedLegends(saved)[0]) return;
      const names = text.split(' ').map((entry) => entry.slice(0, entry.lastIndexOf('=')));
      saved.records.set('legend', names.sort().join(' '), { text, time: Date.now() });
      for (const [old] of latestFirst(saved.records.all('legend')).slice(MOST_LEGENDS))
        saved.records.remove('legend', old);
    },
  );
}

export function rememberedLegends(saved: Saved): string[] {
  return latestFirst(saved.records.all('legend')).map(([, { text }]) => text);
}
