import { withTabStorage } from '../storage/browser-storage.ts';
import { dialogs } from '../widgets/dialog.ts';
import type { Tab } from './follow-address.ts';

const LAST_ENTRY = 'tumblewall/last-entry';

/** The tab that this page is in. */
export function browserTab(): Tab {
  keepEntryThroughReload();
  return {
    history,
    location,
    dialogs,
    now: () => performance.now(),
    onPopState: (listener) => addEventListener('popstate', listener),
  };
}

/**
 * If the address changes while a reload is on its way, Chromium loads the earlier address, and
 * drops the state of the history's entry. So the tab keeps a copy of both.
 */
function keepEntryThroughReload(): void {
  addEventListener('pagehide', () =>
    withTabStorage((storage) =>
      storage.setItem(LAST_ENTRY, JSON.stringify([history.state, location.href])),
    ),
  );
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type !== 'reload' || history.state !== null) return;
  withTabStorage((storage) => {
    const [state, address] = JSON.parse(storage.getItem(LAST_ENTRY) ?? '[null]');
    history.replaceState(state, '', address);
  });
}
