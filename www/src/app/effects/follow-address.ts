// Keeps the browser's history on the state, and the state on the history.

import { contentKey } from '../levels/level-text.ts';
import type { Action } from '../state/actions.ts';
import { chosenLevel, placeOf, stageFragment } from '../state/selectors.ts';
import type { Place, State } from '../state/state.ts';
import type { Store } from '../state/store.ts';
import { dayOf } from '../storage/days.ts';
import { gamesOf } from '../storage/games.ts';
import type { Records } from '../storage/records.ts';
import type { Saved } from '../storage/saved.ts';
import type { Engine } from './engine.ts';

/** A larger level's link waits, so as not to hold up its search and its first picture. */
const QUICK_LEVEL = 60_000;
const SETTLE_MS = 300;

/** WebKit refuses more than 100 writes in ten seconds, and Chromium drops them. This allows 80. */
const PACE = { burst: 40, periodMs: 10_000, gapMs: 250 };

/** What this needs of a browser's tab. */
export interface Tab {
  history: Pick<History, 'state' | 'pushState' | 'replaceState' | 'back'>;
  location: Pick<Location, 'href' | 'hash'>;
  /** In milliseconds. */
  now(): number;
  onPopState(listener: () => void): void;
  dialogs: {
    isOpen(): boolean;
    close(): void;
    onChange(listener: () => void): void;
    /** The fragment of the open dialog, if it has one of its own. */
    address(): string | undefined;
    /** By such a fragment, the way to open its dialog. */
    openers: ReadonlyMap<string, () => void>;
  };
}

/** What an entry of the history holds. `name` tells it from the others. */
interface Entry {
  name: string;
  place: Place;
  /** Where a dialog has the address, the fragment of the page under it. */
  under?: string | undefined;
}

export function followAddress(
  store: Store,
  tab: Tab,
  engine: Engine,
  saved: Saved,
  ownLink?: string,
): void {
  const { history, location, dialogs } = tab;
  const { home } = store.state;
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

  /** The times of the latest writes. */
  let writes: number[] = [];
  let isWaiting = false;

  const rename = (): void => {
    name = `${store.state.ids.prefix}/${named++}`;
    firstSearches = undefined;
  };

  /** Says whether the entry has landed. If not, it is tried again. */
  const write = (method: 'pushState' | 'replaceState', ofDialog = false): boolean => {
    const address = ofDialog ? dialogs.address() : undefined;
    const hash = address ?? fragment;
    const entry: Entry = { name, place: placeOf(store.state), under: address && fragment };
    const [before, text] = [history.state, JSON.stringify(entry)];
    const isThere = (): boolean => location.hash === hash && text === JSON.stringify(history.state);
    if (method === 'replaceState' && isThere()) return true;
    writes = [...writes.slice(1 - PACE.burst), tab.now()];
    try {
      history[method](entry, '', location.href.replace(/#.*/, '') + hash);
    } catch {
      // Whether it is refused or dropped, the history's state shows it.
    }
    // A state that has landed is a new object, even where it is like the last.
    const hasLanded = history.state !== before && isThere();
    if (!hasLanded) void recordLater();
    return hasLanded;
  };

  const recordLater = async (): Promise<void> => {
    if (isWaiting) return;
    isWaiting = true;
    await engine.wait(PACE.gapMs);
    isWaiting = false;
    record();
  };

  const record = (): void => {
    if (store.state.loading || dialogEntry === 'leaving' || isWaiting) return;
    const [oldest = 0, latest = 0] = [writes.at(-PACE.burst) ?? -Infinity, writes.at(-1)];
    if (tab.now() - oldest < PACE.periodMs && tab.now() - latest < PACE.gapMs) {
      void recordLater();
      return;
    }
    if (store.state.visit !== visit) {
      [fragment, linked] = ['', []];
      rename();
      // Back returns to a dialog that has an address, from where it led.
      const isReturnable = dialogs.openers.has(location.hash) && !dialogs.isOpen();
      if (!write(dialogEntry === 'current' && !isReturnable ? 'replaceState' : 'pushState')) return;
      [visit, dialogEntry] = [store.state.visit, 'none'];
    } else if (dialogEntry === 'current' && !dialogs.isOpen()) {
      dialogEntry = 'leaving';
      history.back();
      return;
    }
    if (!write('replaceState', dialogEntry === 'current')) return;
    if (dialogEntry === 'none' && dialogs.isOpen() && write('pushState', true))
      dialogEntry = 'current';
    void relink(store.state);
  };

  const relink = async (state: State): Promise<void> => {
    const { document, mode, moves, searchOptions, pendingRead } = state;
    if (pendingRead) return;
    firstSearches ??= searchOptions;
    const text = chosenLevel(state)?.text;
    const { stage } = state.reading;
    const parts = [text, stage, mode, moves, searchOptions];
    // A link that was followed stays as it was given, until the user goes on from it.
    const isGiven =
      (document.kind === 'visit' || document.pack) &&
      fragment !== '' &&
      searchOptions === firstSearches;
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
    const entry = history.state?.place ? (history.state as Entry) : undefined;
    const wasUnderDialog = dialogEntry !== 'none' && entry?.name === name;
    if (dialogEntry !== 'leaving') dialogs.close();
    dialogEntry = 'none';
    if (wasUnderDialog) {
      record();
      return;
    }
    const openDialog = dialogs.openers.get(location.hash);
    const isFirst = name === '';
    // An address that is typed opens its dialog over what is there.
    if (entry || isFirst || !openDialog) {
      const hash = openDialog ? (entry?.under ?? '') : location.hash;
      [visit, fragment, linked] = [store.state.visit, hash, []];
      rename();
      const link = hash ? location.href.replace(/#.*/, '') + hash : ownLink;
      store.dispatch(arrival(entry, link, saved, home));
    }
    if (!openDialog) return;
    // The page under it has the entry before, except on a first visit.
    if (entry) name = entry.name;
    if (entry || !isFirst) dialogEntry = 'current';
    openDialog();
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
  if (entry) return { type: 'returned', place: entry.place, fallback: link ?? home };
  const last = link ? undefined : saved.records.get('last', 'open');
  if (last && 'document' in last) return { type: 'returned', place: last, fallback: home };
  const first = { content: { input: link ?? home }, mode: 'watch' } as const;
  return { type: 'opened', ...first, ...(last && isOver(saved, last) ? {} : last), start };
}

/** Whether a player is better met by the first screen, with Continue and Today, than by this again. */
function isOver(saved: Saved, { content, mode }: Exclude<Records['last'], { document: string }>) {
  if (mode !== 'play') return mode === 'watch' && saved.records.all('best').length > 0;
  const { pack, input } = content;
  return !!(pack || dayOf(saved, input) || gamesOf(saved, contentKey(input))[0]?.won);
}
