// What follows from the state.

import type { Fault, LevelData } from '#core';
import type { Outcome } from '../../engine/jobs.ts';
import { words } from '../../words/page.ts';
import { type Content, type Document, isBlank } from './document.ts';
import type { Attempt, Place, Reading, Search, Stage, State, Verdict } from './state.ts';

const LARGEST_VISIT = 30_000;

export function isRead({ pendingRead }: State): boolean {
  return !pendingRead;
}

/** The first level holds it, whole or not. */
export function packName(reading: Pick<Reading, 'levels'> & Partial<Reading>): string | undefined {
  const name = (reading.levels[0] ?? reading.bad?.get(0))?.pack;
  return name === '' ? words.pack.unnamed : name;
}

/** That of the pack, or else of the file without its extension. */
export function openName({ reading, document }: State): string | undefined {
  return packName(reading) ?? document.name?.replace(/\.\w+$/, '');
}

/** A level in our text, if it is whole or only half-made. */
export function draftAt({ levels, bad, grids }: Reading, index: number): string | undefined {
  const halfMade = bad.get(index)?.is_half_made ? bad.get(index)?.draft : undefined;
  return levels[index]?.text ?? grids?.[index]?.draft ?? halfMade;
}

/** For what needs them all, once it has seen that there is no fault. */
export function wholeLevels({ levels, bad }: Reading): readonly LevelData[] {
  return bad.size > 0 ? levels.filter((level) => level !== undefined) : (levels as LevelData[]);
}

/** That of the chosen level, or else the first. */
export function shownFault({ reading, document }: State): Fault | undefined {
  return reading.bad.get(document.index)?.fault ?? reading.fault;
}

/** A pack is a list from its first level on. */
export function hasList(state: State): boolean {
  return state.reading.levels.length > 1 || packName(state.reading) !== undefined;
}

/** There is none while it is not whole, or its text is still to be read. */
export function chosenLevel({ reading, document, pendingRead }: State): LevelData | undefined {
  return pendingRead ? undefined : reading.levels[document.index];
}

export function chosenOutcome({ reading, document, pendingRead }: State): Outcome | undefined {
  return pendingRead ? undefined : reading.outcomes[document.index];
}

export function shownOutcome({ shown, reading }: State): Outcome | undefined {
  return shown?.index === undefined ? shown?.outcome : reading.outcomes[shown.index];
}

/** Of the level that the solver is at. */
export function searchedIndex({ search }: State): number | undefined {
  return search?.request.indices[search.done];
}

/** The search, if it is paused in the middle of the shown level. */
export function pausedSearch(state: State): Search | undefined {
  const { search, shown } = state;
  return search?.paused && shown?.index === searchedIndex(state) ? search : undefined;
}

/** The attempt on the board, if it has won the chosen level. */
export function wonAttempt(state: State): Attempt | undefined {
  const { mode, attempt } = state;
  return mode === 'play' && attempt?.won && chosenLevel(state) ? attempt : undefined;
}

export function hasNextLevel(state: State): boolean {
  return !!wonAttempt(state) && state.reading.levels[state.document.index + 1] !== undefined;
}

export function isFollowing({ reading, step }: State): boolean {
  return reading.stage !== undefined || step !== undefined;
}

/** The moves of Follow along, once they are known. */
export function followedMoves(state: State): string | undefined {
  if (!isFollowing(state)) return undefined;
  return state.reading.stage?.moves ?? solutionOf(chosenOutcome(state));
}

export function solutionOf(outcome: Outcome | undefined): string | undefined {
  return outcome?.answer.status === 'solved' ? outcome.answer.moves : undefined;
}

export function optimumOf(outcome: Outcome | undefined): number | undefined {
  return outcome?.answer.status === 'solved' ? outcome.answer.length : undefined;
}

export function stageFragment({ number }: Stage): string {
  return `#stage=${number}`;
}

/** The verdict on an output, while the level that failed is being watched. */
export function shownVerdict({ verdict, document, mode }: State): Verdict | undefined {
  const isHere = verdict?.document === document.id && verdict.index === document.index;
  return isHere && mode === 'watch' ? verdict.marks : undefined;
}

export function documentById(state: State, id: string | undefined): Document | undefined {
  return [state.document, ...state.closed].find((document) => document.id === id);
}

export function canUndo({ document }: State): boolean {
  return document.past.length > 0;
}

export function canRedo({ document }: State): boolean {
  return document.future.length > 0;
}

/** What is open, if it is only looked at. A larger one is left to the link in the address. */
export function visitOf({ document }: State): (Content & { input: string }) | undefined {
  const { kind, input, from, index, name, pack, challenge } = document;
  const isKept = kind === 'visit' && typeof input === 'string' && input.length <= LARGEST_VISIT;
  return isKept ? { input, from, index, name, pack, challenge } : undefined;
}

export function placeOf(state: State): Place {
  const { document, mode, moves, searchOptions, step, pendingRead, reading } = state;
  // Until its level is read, an attempt is only asked for.
  const attempt = state.attempt?.id ?? (pendingRead?.start ?? state.start).attempt;
  const isOneLevel = reading.stage || (reading.levels.length === 1 && !reading.fault);
  const hasMore = !isOneLevel && !isBlank(document);
  const { id, index } = document;
  return {
    document: id,
    content: visitOf(state),
    index,
    mode,
    moves,
    searchOptions,
    step,
    attempt,
    hasMore,
  };
}
