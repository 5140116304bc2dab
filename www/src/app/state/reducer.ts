// What each action does.

import type { Action, Reply, UserAction } from './actions.ts';
import { attemptFound, moved, withNewId } from './attempts.ts';
import { isBlank } from './document.ts';
import {
  begin,
  clashed,
  edit,
  followed,
  kept,
  loaded,
  redo,
  replace,
  reread,
  undo,
  unpackingLink,
} from './documents.ts';
import { isUnfinished, withDrawnGrid } from './legend.ts';
import { answered, keptGoing, planSearch } from './search.ts';
import { changed } from './search-options.ts';
import { chosenLevel, chosenOutcome, isFollowing, packName, pausedSearch } from './selectors.ts';
import { navigate, read } from './showing.ts';
import type { Start, State } from './state.ts';

export function reduce(state: State, action: Action): State {
  return planSearch('to' in action ? afterReply(state, action) : afterUser(state, action));
}

function afterUser(state: State, action: UserAction): State {
  const { document, pendingRead, excerpt } = state;
  switch (action.type) {
    case 'opened': {
      const next = begin({ ...state, isTextWanted: false }, action.content, action);
      return action.start?.isFile ? unpackingLink(next) : next;
    }
    case 'pasted': {
      // A format that is chosen over an empty box is meant for the text to come.
      const from = isBlank(document) ? document.from : undefined;
      const content = { input: action.text, from, kind: 'own' } as const;
      return unpackingLink(replace({ ...state, isTextWanted: true }, content), action.text);
    }
    case 'blankChosen':
      return withBlank(state, action.text);
    case 'documentChosen': {
      const start: Start = { cause: 'choice', isFile: action.isFile };
      return { ...state, loading: { place: action.place, fallback: '', start } };
    }
    case 'returned': {
      const { place, fallback } = action;
      const start: Start = { cause: 'history', attempt: place.attempt };
      return { ...state, loading: { place, fallback, start } };
    }

    case 'typed': {
      const { text: input, overAll, run, caretLine } = action;
      const start: Start = { cause: 'typing' };
      const change = { input, from: document.from };
      const typing = { ...state, isTextWanted: true };
      if (!overAll) return edit(typing, change, run, { start, caretLine });
      if (isBlank(document)) return unpackingLink(edit(typing, change, run, { start }), input);
      const index = state.mode === 'edit' ? document.index : 0;
      return unpackingLink(replace(typing, { input, index, run, kind: 'own' }, start), input);
    }
    case 'drawn': {
      if (typeof excerpt !== 'object' || action.text === excerpt.text) return state;
      const change = excerpt.around
        ? { input: excerpt.around.join(action.text), from: undefined }
        : withDrawnGrid(state, excerpt.text, action.text, action.transforms);
      const next = edit(state, change, action.run, { start: { cause: 'drawing' } });
      return { ...next, excerpt: { ...excerpt, text: action.text } };
    }
    case 'arranged': {
      const { text: input, index, isNew } = action;
      const start: Start = { cause: 'arranging' };
      if (isNew) return begin(state, { input, index, kind: 'own' }, { start });
      if (input === document.input) return state;
      const change = { input, from: undefined, legend: undefined, drawn: undefined };
      const next = edit(state, change, undefined, { start });
      return { ...next, document: { ...next.document, index } };
    }
    case 'formatChosen': {
      const start: Start = { cause: 'choice' };
      const change = { from: action.from, legend: undefined };
      if (document.legend === undefined)
        return reread(state, { ...document, ...change }, { start });
      return edit(state, change, undefined, { start });
    }
    case 'legendDrafted': {
      const earlier = pendingRead?.request.choosing ?? state.reading.asked;
      const choices = [...(earlier?.choices ?? []), ...(action.entry ? [action.entry] : [])];
      const isWanted = !action.entry || !!earlier?.isWanted;
      return reread(state, document, { start: { cause: 'typing' } }, { choices, isWanted });
    }
    case 'legendAccepted': {
      const change = { from: undefined, legend: action.legend };
      return edit(state, change, undefined, { start: { cause: 'choice' } });
    }
    case 'undone':
      return undo(state);
    case 'redone':
      return redo(state);

    case 'levelChosen': {
      const { index, play, mode: wanted = state.mode } = action;
      if (index < 0 || index >= state.reading.levels.length) return state;
      const moves = state.reading.levels[index]?.link?.moves;
      const mode = isUnfinished(state.reading, index) ? 'edit' : play ? 'play' : wanted;
      const view = { index, mode, moves } as const;
      return navigate({ ...state, attempt: undefined }, view, { cause: play ? 'play' : 'choice' });
    }
    case 'modeChosen': {
      const { mode } = action;
      if (mode === state.mode && state.step === undefined) return state;
      return navigate(state, { mode }, { cause: mode === 'play' ? 'play' : 'choice' });
    }
    case 'movesGiven':
      return navigate(state, { mode: 'watch', moves: action.moves }, { cause: 'choice' });
    case 'stepChosen': {
      const { step } = action;
      if (isFollowing(state)) return { ...state, step };
      if (chosenOutcome(state)?.answer.status !== 'solved') return state;
      const next = navigate(state, { mode: 'watch' }, { cause: 'choice' });
      return { ...next, step, visit: state.visit + 1 };
    }
    case 'textAsked':
      return { ...state, isTextWanted: true };
    case 'solvePressed': {
      if (!pendingRead) {
        if (pausedSearch(state)) return keptGoing(state);
        if (state.reading.stage) return { ...state, start: { cause: 'choice' } };
        return chosenLevel(state) ? navigate(state, { mode: 'watch' }, { cause: 'choice' }) : state;
      }
      const request = pendingRead.request.waits
        ? { ...pendingRead.request, waits: false }
        : pendingRead.request;
      return { ...state, pendingRead: { ...pendingRead, request, watch: true } };
    }
    case 'searchCancelled':
      return { ...state, solving: 'none' };
    case 'searchKeptGoing':
      return keptGoing(state);
    case 'searchResumed':
      return { ...state, solving: action.levels };

    case 'documentKept':
      return kept(state);
    case 'checkBegun':
      return { ...state, verdict: undefined };
    case 'failureChosen': {
      const { marks, inOpenDocument } = action;
      if (!marks.failure) return state;
      const { index, level, moves } = marks.failure;
      const view = { mode: 'watch', moves: moves || undefined } as const;
      const start: Start = { cause: 'mistake' };
      const next = inOpenDocument
        ? navigate(state, { ...view, index }, start)
        : begin(state, { input: level }, { ...view, start });
      const verdict = { marks, document: next.document.id, index: next.document.index };
      return { ...next, verdict };
    }
    case 'mistakeChosen': {
      const moves = state.verdict?.marks.failure?.moves || undefined;
      return navigate(state, { mode: 'watch', moves }, { cause: 'mistake' });
    }
  }
}

function afterReply(state: State, reply: Reply): State {
  const { document, loading, pendingRead, search, start, attempt } = state;
  switch (reply.type) {
    case 'loaded':
      return reply.to === loading ? loaded(state, loading, reply.found) : state;
    case 'read':
      return reply.to === pendingRead?.request ? read(state, pendingRead, reply.result) : state;
    case 'classFound': {
      if (reply.to !== pendingRead?.request || loading) return state;
      // It takes the link's place in the history, and opens as a pack's file does.
      const place = { document: reply.document, index: 0, mode: 'play' } as const;
      const start: Start = { cause: 'history', isFile: true };
      return { ...state, loading: { place, fallback: state.home, start } };
    }
    case 'cutOut':
      return reply.to === document ? { ...state, excerpt: reply.excerpt ?? 'unreadable' } : state;
    case 'converted':
      if (reply.to !== document.input) return state;
      return replace(state, { input: reply.text, index: document.index, kind: document.kind });
    case 'answered':
      return reply.to === search?.request ? answered(state, search, reply) : state;
    case 'searchPaused':
      return reply.to === search?.request
        ? { ...state, search: { ...search, paused: true } }
        : state;
    case 'attemptFound':
      return reply.to === start ? attemptFound(state, reply.key, reply.attempt) : state;
    case 'moved':
      return reply.to === start && attempt ? moved(state, attempt, reply) : state;
    case 'helped':
    case 'hinted': {
      if (reply.to !== start || !attempt) return state;
      const change = reply.type === 'helped' ? { helped: true } : { hints: attempt.hints + 1 };
      return { ...state, attempt: { ...attempt, ...change } };
    }
    case 'searchChosen': {
      const searchOptions = changed(state.searchOptions, reply.changes);
      const isNew = reply.to === start && searchOptions !== state.searchOptions;
      return isNew ? { ...state, searchOptions } : state;
    }
    case 'documentFollowed':
      return reply.to === document.id ? followed(state, reply.text) : state;
    case 'documentRenamed':
      return reply.to === document.id
        ? { ...state, document: { ...document, name: reply.name } }
        : state;
    case 'documentClashed':
      return clashed(state, reply.to, reply.name);
    case 'attemptClashed':
      // Another tab has gone on with it, so both are kept.
      return reply.to === attempt?.id ? withNewId(state, attempt) : state;
  }
}

/** Blank only adds: a level after the chosen one of the user's own pack, or else a document. */
function withBlank(state: State, blank: string): State {
  const { document, reading, excerpt } = state;
  const isOwnPack = document.kind === 'own' && !document.pack && packName(reading) !== undefined;
  if (!isOwnPack || typeof excerpt !== 'object' || !excerpt.around)
    return begin(state, { input: blank }, {});
  const change = { input: excerpt.around.join(`${excerpt.text}\n${blank}`), from: undefined };
  const next = edit(state, change, undefined, { start: { cause: 'drawing' } });
  return { ...next, document: { ...next.document, index: document.index + 1 } };
}
