// What the person came for, which decides what the page shows.

import { isAsked } from './legend.ts';
import { isFollowing } from './selectors.ts';
import type { PageMode, State } from './state.ts';

export type PageView = PageMode | 'home' | 'follow' | 'ask';

export function viewOf(state: State): PageView {
  if (isAsked(state)) return 'ask';
  if (isFollowing(state)) return 'follow';
  const { mode, moves, document } = state;
  const isFirst = document.input === state.home && document.kind === 'visit' && !document.name;
  return isFirst && mode === 'watch' && !moves ? 'home' : mode;
}

/** Play keeps the text away until it is asked for or needs mending, and a stage if it was typed. */
export function showsText(state: State): boolean {
  const { reading, document, isTextWanted, pendingRead } = state;
  const view = viewOf(state);
  if (view === 'follow') return !!reading.stage && document.kind === 'own';
  return view !== 'play' || isTextWanted || (!pendingRead && !reading.levels[document.index]);
}
