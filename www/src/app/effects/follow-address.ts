// Keeps the browser's history on the state, and the state on the history.

import type { Action } from '../state/actions.ts';
import type { Content } from '../state/document.ts';
import { chosenLevel, placeOf, stageFragment } from '../state/selectors.ts';
import type { PageMode, Place, State } from '../state/state.ts';
import type { Store } from '../state/store.ts';
import { isObject } from '../storage/records.ts';
import type { Saved } from '../storage/saved.ts';
import type { Engine } from './engine.ts';

/** A larger level's link waits, so as not to hold up its search and its first picture. */
const QUICK_LEVEL = 60_000;
const SETTLE_MS = 300;

/** What this needs of a browser's tab. */
export interface Tab {
  history: Pick<History, 'state' | 'pushState' | 'replaceState' | 'back'>;
  location: Pick<Location, 'href' | 'hash'>;
  onPopState(listener: () => void): void;
  dialogs: { isOpen(): boolean; close(): void; onChange(listener: () => void): void };
}

/** What an entry of the history holds. `name` tells it from the others. */
type Entry =
  | { version: 2; name: string; place: Place }
  | { version: 1; document: Content; index: number; mode: PageMode; moves?: string };

/** `home` is what a first visit shows, which has the bare address. */
export function followAddress(
  store: Store,
  tab: Tab,
  engine: Engine,
  saved: Saved,
  home: string,
  ownLink?: string,
): void {
  const { history, location, dialogs } = tab;
  let { visit } = store.state;
  let name = '';
  let named = 0;
  let fragment = '';
  /** What the fragment was last made of. */
  let linked: unknown[] = [];
  /** The searches that this entry of the history began with. */
  let firstSearches: State['searchOptions'] | undefined;
  /** An open dialog has an entry of its own, so that Back closes it and does no more. */
  let dialogEntry: 'none' | 'current' | 'leaving' = 'none';

  const rename = (): void => {
    name = `${store.state.ids.prefix}/${named++}`;
    firstSearches = undefined;
  };

  const write = (method: 'pushState' | 'replaceState'): void => {
    const entry: Entry = { version: 2, name, place: placeOf(store.state) };
    const isThere =
      location.hash === fragment && JSON.stringify(entry) === JSON.stringify(history.state);
    if (isThere && method === 'replaceState') return;
    try {
      history[method](entry, '', location.href.replace(/#.*/, '') + fragment);
    } catch {
      // Safari allows only so many changes in a short time. The next one catches up.
    }
  };

  const record = (): void => {
    if (store.state.loading || dialogEntry === 'leaving') return;
    if (store.state.visit !== visit) {
      [visit, fragment] = [store.state.visit, ''];
      rename();
      write(dialogEntry === 'current' ? 'replaceState' : 'pushState');
      dialogEntry = 'none';
      linked = [];
    } else if (dialogEntry === 'current' && !dialogs.isOpen()) {
      dialogEntry = 'leaving';
      history.back();
      return;
    }
    write('replaceState');
    if (dialogEntry === 'none' && dialogs.isOpen()) {
      dialogEntry = 'current';
      write('pushState');
    }
    void relink(store.state);
  };

  const relink = async (state: State): Promise<void> => {
    const { document, mode, moves, searchOptions, unread } = state;
    if (unread) return;
    firstSearches ??= searchOptions;
    const text = chosenLevel(state)?.text;
    const { stage } = state.reading;
    const parts = [text, stage, mode, moves, searchOptions];
    // A link that was followed stays as it was given, until the user goes on from it.
    const isGiven =
      document.kind === 'opened' && fragment !== '' && searchOptions === firstSearches;
    if (isGiven || parts.every((part, at) => part === linked[at])) return;
    linked = parts;
    if (text && text.length > QUICK_LEVEL) await engine.wait(SETTLE_MS);
    if (linked !== parts) return;
    const isHome = document.input === home && mode === 'watch' && !moves;
    const options = mode === 'watch' ? { moves } : { mode, search: searchOptions };
    const made = text && !isHome ? await engine.fragment(text, options) : '';
    if (linked !== parts) return;
    fragment = stage ? stageFragment(stage) : made;
    record();
  };

  const arrive = (): void => {
    const entry = isObject(history.state) ? (history.state as Entry) : undefined;
    const wasUnderDialog = dialogEntry !== 'none' && entry?.version === 2 && entry.name === name;
    if (dialogEntry !== 'leaving') dialogs.close();
    dialogEntry = 'none';
    if (wasUnderDialog) {
      record();
      return;
    }
    [visit, fragment, linked] = [store.state.visit, location.hash, []];
    rename();
    store.dispatch(arrival(entry, location.hash ? location.href : ownLink, saved, home));
  };

  arrive();
  tab.onPopState(arrive);
  dialogs.onChange(record);
  store.subscribe(record);
}

/** What to open: the entry's place, or else the address's link, or what was open at the last visit. */
function arrival(
  entry: Entry | undefined,
  link: string | undefined,
  saved: Saved,
  home: string,
): Action {
  const start = { cause: 'history' } as const;
  if (entry?.version === 2) return { type: 'returned', place: entry.place, fallback: link ?? home };
  if (entry?.version === 1) {
    const { document, index, mode, moves } = entry;
    return { type: 'opened', content: { ...document, index }, mode, moves, start };
  }
  const last = link ? undefined : saved.records.get('last', 'open');
  if (!last) return { type: 'opened', content: { input: link ?? home }, mode: 'watch', start };
  if ('text' in last) {
    const { text: input, name, index } = last;
    return { type: 'opened', content: { input, name, index }, mode: 'play', start };
  }
  const document = 'draft' in last ? last.draft : last.opened;
  return { type: 'returned', place: { document }, fallback: home };
}
