// The reducer's steps that open, change and close documents.

import type { Found } from './actions.ts';
import {
  type Content,
  type Document,
  edited,
  fullyRedone,
  isBlank,
  newDocument,
  newest,
  redone,
  type Text,
  undone,
} from './document.ts';
import { fromTheStart, plainest } from './search-options.ts';
import { documentById } from './selectors.ts';
import { detached, navigate } from './showing.ts';
import {
  type Loading,
  NOTHING_READ,
  type PageMode,
  type Start,
  type State,
  takeId,
  type Unread,
} from './state.ts';

/** How much of the closed documents stays in memory. The rest is in storage, without its undo. */
const CLOSED_DOCUMENTS = 20;
const CLOSED_CHARACTERS = 128 << 20;

interface Opening {
  mode?: PageMode | undefined;
  moves?: string | undefined;
  start?: Start | undefined;
}

/** Opens a new document. */
export function begin(before: State, content: Content, opening: Opening): State {
  const [id, state] = takeId(before);
  return switchTo(state, newDocument(id, 'opened', content), opening);
}

/** Opens a new document in place of the open one, so that Undo leads back there. */
export function replace(
  before: State,
  kind: Document['kind'],
  content: Content & Pick<Document, 'run'>,
  start?: Start,
): State {
  const [id, state] = takeId(before);
  const old = { ...state.document, future: [], run: undefined };
  const document = { ...newDocument(id, kind, content), replaced: old.id };
  return switchTo({ ...state, document: old }, document, { start });
}

/** Changes the open document's text, as a step that can be undone. */
export function edit(
  before: State,
  change: Partial<Text>,
  run: string | undefined,
  then: Omit<Unread, 'request'>,
): State {
  const state = before.document.kind === 'draft' ? before : copyAsDraft(before);
  return reread(state, edited(state.document, change, run), then);
}

export function undo(state: State): State {
  const { document } = state;
  if (document.past.length > 0) return reread(state, undone(document), afterUndo(state));
  const earlier = documentById(state, document.replaced);
  if (!earlier) return state;
  // Going past a document's beginning leaves it, and must not leave it emptied.
  const left = { ...state, document: fullyRedone(document) };
  return switchTo(left, { ...earlier, replacedBy: document.id }, afterUndo(state));
}

export function redo(state: State): State {
  const { document } = state;
  if (document.future.length > 0) return reread(state, redone(document), afterUndo(state));
  const later = documentById(state, document.replacedBy);
  return later ? switchTo(state, later, afterUndo(state)) : state;
}

/** Takes another version of the open document. The board and the list stay until it is read. */
export function reread(
  state: State,
  document: Document,
  then: Omit<Unread, 'request'>,
  choosing?: Unread['request']['choosing'],
): State {
  const { input, from, legend, drawn, kind } = document;
  const request: Unread['request'] = {
    source: { input, from, legend, drawn },
    waits: then.start.cause === 'typing' && !choosing,
    linkBecomes: kind === 'opened' ? 'pack' : undefined,
    choosing,
  };
  const unread = { ...then, request };
  return {
    ...state,
    document,
    unread,
    step: undefined,
    loading: undefined,
    excerpt: undefined,
    verdict: undefined,
  };
}

/** A draft gives way to its link's level only as it comes in, and only if no other word would go. */
export function unpackingLink(state: State, text: string): State {
  const { unread } = state;
  if (!unread || !/^\s*\S+\s*$/.test(text)) return state;
  return { ...state, unread: { ...unread, request: { ...unread.request, linkBecomes: 'level' } } };
}

export function loaded(state: State, loading: Loading, found: Found | undefined): State {
  const { place, fallback, start } = loading;
  const done = { ...state, loading: undefined };
  if (!found) return fallback ? begin(done, { input: fallback }, { mode: 'watch', start }) : done;
  const { document } = found;
  const view = {
    index: place.index ?? document.index,
    mode: place.mode ?? found.mode ?? state.mode,
    moves: place.moves,
  };
  const next =
    document === state.document
      ? navigate(done, view, start)
      : switchTo(done, { ...document, index: view.index }, { ...view, start });
  const searchOptions = place.searchOptions ? plainest(place.searchOptions) : next.searchOptions;
  return { ...next, searchOptions, step: place.step };
}

/** Gives a document an id of its own, so that both tabs' versions are kept. */
export function clashed(before: State, old: string): State {
  const [id, state] = takeId(before);
  const renamed = (document: Document): Document =>
    document.id === old ? { ...document, id } : document;
  return { ...state, document: renamed(state.document), closed: state.closed.map(renamed) };
}

function switchTo(state: State, document: Document, opening: Opening): State {
  const { mode, moves, start = { cause: 'choice' } } = opening;
  const next: State = {
    ...state,
    closed: close(state, document.id),
    mode: mode ?? state.mode,
    moves,
    searchOptions: fromTheStart(state.searchOptions),
    reading: NOTHING_READ,
    // A level that was being played must not stay into a mode that gives its answer away.
    shown: mode ? undefined : detached(state),
    attempt: mode ? undefined : state.attempt,

    visit: state.visit + Number(start.cause !== 'history'),
  };
  return { ...reread(next, document, { start }), verdict: state.verdict };
}

/** What was opened stays as it was, for Back to return to. */
function copyAsDraft(before: State): State {
  const [id, state] = takeId(before);
  const document: Document = { ...state.document, id, kind: 'draft', pack: undefined };
  return { ...state, document, closed: close(state, id), visit: state.visit + 1 };
}

/** The closed documents, once the open one has given way to another. */
function close({ closed, document }: State, opening: string): Document[] {
  const worthKeeping = document.kind === 'draft' || !isBlank(document);
  const all = [...closed, ...(worthKeeping ? [document] : [])].filter(({ id }) => id !== opening);
  return newest(all, CLOSED_DOCUMENTS, CLOSED_CHARACTERS);
}

function afterUndo({ mode }: State): { start: Start } {
  return { start: { cause: mode === 'edit' ? 'drawing' : 'undo' } };
}
