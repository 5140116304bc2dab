import type { Store } from '../state/store.ts';
import type { Saved } from '../storage/saved.ts';
import { type Engine, runEngine } from './engine.ts';
import { followAddress, type Tab } from './follow-address.ts';
import { keepDocuments } from './keep-documents.ts';
import { keepGames } from './keep-games.ts';
import { keepLegends } from './keep-legends.ts';

/** All that the effects reach outside the state. */
export interface Environment {
  engine: Engine;
  saved: Saved;
  tab: Tab;
  /** The link to open where the address has none, in place of what was open last. */
  ownLink?: string | undefined;
}

/** Starts all that follows from the state, and opens what the address or the last visit names. */
export function startEffects(store: Store, environment: Environment): void {
  const { engine, saved, tab, ownLink } = environment;
  const pendingSave = keepDocuments(store, saved);
  keepGames(store, engine, saved);
  keepLegends(store, saved);
  runEngine(store, engine, saved, pendingSave);
  followAddress(store, tab, engine, saved, ownLink);
}
