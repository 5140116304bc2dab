// The reducer's steps that choose what to solve. One search serves the board, the list and the
// editor, so no level is solved twice, and each has the whole memory budget.

import type { Answers } from '../../engine/jobs.ts';
import { searchedIndex } from './selectors.ts';
import type { Reading, Search, State } from './state.ts';

/** The most that is sent to the worker at once. */
const BATCH_LEVELS = 2000;
const BATCH_CHARACTERS = 2 << 20;

/** Starts, keeps or drops the search. The shown level comes first, and then the others in order. */
export function planSearch(state: State): State {
  const { reading, shown, solving, pendingRead } = state;
  if (pendingRead || solving === 'none') return withSearch(state, []);
  const current = searchedIndex(state);
  if (shown?.index !== undefined && !reading.outcomes[shown.index])
    return current === shown.index ? state : withSearch(state, [shown.index]);
  if (solving === 'shown') return withSearch(state, []);
  return current === undefined ? withSearch(state, unanswered(reading)) : state;
}

export function answered(state: State, search: Search, answers: Answers): State {
  const { request, done } = search;
  // A search that is begun again after a crash repeats itself.
  const fresh = answers.outcomes.slice(done - answers.first);
  const isCurrent = answers.first + answers.outcomes.length >= done;
  const progress = isCurrent ? answers.progress : undefined;
  const next = { ...state, search: { ...search, done: done + fresh.length, progress } };
  if (fresh.length === 0) return next;
  const outcomes = [...state.reading.outcomes];
  for (const [offset, outcome] of fresh.entries())
    outcomes[request.indices[done + offset] as number] = outcome;
  const total = state.reading.answered + fresh.length;
  return { ...next, reading: { ...state.reading, outcomes, answered: total } };
}

export function keptGoing(state: State): State {
  return state.search?.paused ? { ...state, search: { ...state.search, paused: false } } : state;
}

function withSearch(state: State, indices: number[]): State {
  if (indices.length === 0) return state.search ? { ...state, search: undefined } : state;
  const texts = indices.map((index) => state.reading.levels[index]?.text ?? '');
  return {
    ...state,
    search: { request: { indices, texts }, done: 0, progress: undefined, paused: false },
  };
}

function unanswered({ levels, bad, outcomes, answered }: Reading): number[] {
  const indices: number[] = [];
  if (answered + bad.size === levels.length) return indices;
  let characters = 0;
  for (const [index, level] of levels.entries()) {
    if (!level || outcomes[index]) continue;
    characters += level.text.length;
    if (indices.push(index) === BATCH_LEVELS || characters > BATCH_CHARACTERS) break;
  }
  return indices;
}
