// The reducer's steps that decide what is on the board.

import type { LevelData } from '#core';
import type { SearchOptions } from '../../player/search/choices.ts';
import { isSameBoard } from '../levels/level-text.ts';
import type { ReadResult } from './actions.ts';
import type { Document } from './document.ts';
import { isAsked, modeForGrid } from './legend.ts';
import { fromTheStart, plainest } from './search-options.ts';
import { packName, shownOutcome } from './selectors.ts';
import type { PageMode, PendingRead, Reading, Shown, Start, State } from './state.ts';

interface View {
  mode: PageMode;
  index?: number;
  moves?: string | undefined;
}

/** Goes to a level and a mode of the open document, and starts the board afresh. */
export function navigate(state: State, view: View, start: Start): State {
  const { mode, moves, index = state.document.index } = view;
  const { pendingRead } = state;
  const isElsewhere =
    state.step !== undefined ||
    mode !== state.mode ||
    moves !== state.moves ||
    index !== state.document.index;
  const visit = state.visit + Number(isElsewhere && start.cause !== 'history');
  const isTextWanted = state.isTextWanted && mode === state.mode;
  const next = {
    ...choose(state, index),
    mode,
    moves,
    searchOptions: fromTheStart(state.searchOptions),
    step: undefined,
    isTextWanted,
    visit,
    loading: undefined,
  };
  if (!pendingRead) return show(next, start);
  const caretLine = view.index === undefined ? pendingRead.caretLine : undefined;
  return { ...next, start, pendingRead: { request: pendingRead.request, start, caretLine } };
}

/** Takes in the levels of the open document. */
export function read(state: State, pendingRead: PendingRead, result: ReadResult): State {
  const { fault, link, stage, grids, asked } = result;
  const { levels, bad } = inTheirPlaces(result);
  const { start, caretLine, watch } = pendingRead;
  const kept = result.dropsLegend
    ? { ...state.document, legend: undefined, drawn: undefined }
    : state.document;
  const opened = link ? linked(kept, link) : kept;
  const document = keptAsPack(opened, result.pack);
  const wanted =
    caretLine === undefined || link ? document.index : levelAtLine({ levels, bad }, caretLine);
  const index = Math.max(0, Math.min(wanted, levels.length - 1));
  const level = levels[index];

  // Back brings its own mode and moves, and an edit is no reason to follow a link again.
  const options = link?.options ?? (start.cause === 'choice' ? level?.link : undefined);
  const isSame = level?.text === state.shown?.level.text;
  const isEdit = ['typing', 'drawing', 'arranging', 'undo'].includes(start.cause);
  const moves = options ? options.moves : isEdit && level && !isSame ? undefined : state.moves;
  const isPack = packName({ levels, bad }) !== undefined;
  const linkedMode = options?.mode ?? (isPack ? 'play' : 'watch');

  const reading = {
    ...keptAnswers(state.reading, levels),
    levels,
    fault,
    stage,
    bad,
    grids,
    asked,
    drawn: start.cause === 'drawing',
  };
  const mode = options || stage ? linkedMode : modeForGrid(state, reading, index, pendingRead);
  const base = {
    ...state,
    document,
    closed: state.closed.filter(({ id }) => id !== document.id),
    mode,
    moves,
    searchOptions: searchesOf(options) ?? state.searchOptions,
    reading,
    pendingRead: undefined,
    isTextWanted: state.isTextWanted && !options,
    solving: 'all' as const,
  };
  if (stage || isAsked({ ...base, document: { ...document, index } }))
    return {
      ...choose(base, index),
      shown: undefined,
      attempt: undefined,
      start: watch ? { cause: 'choice' } : { ...start },
    };
  const next = choose({ ...base, shown: detached(state) ?? lastOf(reading) }, index);
  const listsLevels = isPack && (link ? !link.options.mode : start.isFile && mode !== 'edit');
  if (listsLevels) return show({ ...next, mode: 'play' }, { cause: 'play', listsLevels });
  if (watch && level) return navigate(next, { mode: 'watch' }, { cause: 'choice' });
  // Typing that leaves the board as it was does not interrupt it.
  const goesOn = isEdit && !options && state.shown && (isSame || !level);

  return show(next, goesOn ? state.start : { ...start });
}

/** Those of a link that shows searches. */
function searchesOf(link: LevelData['link']): SearchOptions | undefined {
  return link?.mode === 'search' ? plainest(Object.fromEntries(link.search)) : undefined;
}

/** The shown level, made independent of the reading that is about to go. */
export function detached(state: State): Shown | undefined {
  return state.shown && { level: state.shown.level, outcome: shownOutcome(state) };
}

function linked(
  document: Document,
  { options, content }: NonNullable<ReadResult['link']>,
): Document {
  const challenge = options.mode === 'play' ? (content.index ?? 0) : undefined;
  return { ...document, from: undefined, ...content, challenge };
}

/** Someone's pack is kept once it is opened, under the id that `newDocument` would give it. */
function keptAsPack(document: Document, found: string | undefined): Document {
  const pack = document.pack ? document.kind === 'own' && document.pack : found;
  return pack && pack !== document.id ? { ...document, id: pack, pack, kind: 'own' } : document;
}

function choose(state: State, index: number): State {
  if (index === state.document.index) return state;
  return { ...state, document: { ...state.document, index }, excerpt: undefined };
}

function show(state: State, start: Start): State {
  const { index } = state.document;
  const level = state.reading.levels[index];
  const shown = level ? { level, index } : isAsked(state) ? undefined : state.shown;
  const attempt = shown?.level.text === state.shown?.level.text ? state.attempt : undefined;
  const solving = state.solving === 'none' ? 'shown' : state.solving;
  return { ...state, shown, start, attempt, solving };
}

function lastOf({ levels }: Reading): Shown | undefined {
  const index = levels.findLastIndex(Boolean);
  const level = levels[index];
  return level && { level, index };
}

/** A level that an edit has left alone, or only moved, is not solved again. */
function keptAnswers(
  old: Reading,
  levels: Reading['levels'],
): Pick<Reading, 'outcomes' | 'answered'> {
  let byText: Map<string, Reading['outcomes'][number]> | undefined;
  const outcomes = levels.map((level, index) => {
    if (!level) return undefined;
    const { text } = level;
    const before = old.levels[index];
    if (before && isSameBoard(before.text, text)) return old.outcomes[index];
    byText ??= new Map(old.levels.map((each, at) => [each?.text ?? '', old.outcomes[at]]));
    return byText.get(text);
  });
  return { outcomes, answered: outcomes.filter(Boolean).length };
}

/** Leaves a gap among the whole levels for each bad one. */
function inTheirPlaces(result: ReadResult): Pick<Reading, 'levels' | 'bad'> {
  const { levels: whole, fault } = result;
  const noDraft = { draft: undefined, is_half_made: false, pack: undefined, index: whole.length };
  const last = fault ? [{ ...noDraft, fault, line: fault.line }] : [];
  const bad = new Map((result.bad ?? last).map((level) => [level.index, level]));
  let taken = 0;
  const levelAt = (_: unknown, index: number): LevelData | undefined =>
    bad.has(index) ? undefined : whole[taken++];
  return {
    levels: bad.size > 0 ? Array.from({ length: whole.length + bad.size }, levelAt) : whole,
    bad,
  };
}

function levelAtLine({ levels, bad }: Pick<Reading, 'levels' | 'bad'>, line: number): number {
  return levels.findLastIndex((level, index) => ((level ?? bad.get(index))?.line ?? 0) <= line);
}
