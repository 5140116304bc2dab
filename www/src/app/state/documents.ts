// The reducer's steps that open, change and close documents.

import type { LoadedDocument } from './actions.ts';
import {
  type Content,
  type Document,
  edited,
  isBlank,
  newDocument,
  newest,
  redone,
  type Text,
  trimmed,
  undone,
  versionOf,
} from './document.ts';
import { fromTheStart, plainest } from './search-options.ts';
import { canRedo, canUndo } from './selectors.ts';
import { detached, navigate } from './showing.ts';
import {
  type Loading,
  NOTHING_READ,
  type PageMode,
  type PendingRead,
  type ReadRequest,
  type Start,
  type State,
  takeId,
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
  return switchTo(state, newDocument(id, content), opening);
}

/** Opens a new document for what takes the place of a whole text. Its Undo goes through copies of the old one's versions. */
export function replace(
  before: State,
  content: Content & Pick<Document, 'run'>,
  start?: Start,
): State {
  const [id, state] = takeId(before);
  const old = state.document;
  // The first screen's box is empty.
  const last = old.input === state.home ? { input: '', index: 0 } : versionOf(old);
  const past = trimmed([...old.past, last]);
  return switchTo(state, { ...newDocument(id, content), past }, { start });
}

/** Changes the open document's text, as a step that can be undone. */
export function edit(
  before: State,
  change: Partial<Text>,
  run: string | undefined,
  then: Omit<PendingRead, 'request'>,
): State {
  const { kind, pack } = before.document;
  const state = kind === 'own' && !pack ? before : copyAsOwn(before);
  return reread(state, edited(state.document, change, run), then);
}

/** Makes what is only looked at the user's own, as it is. */
export function kept(before: State): State {
  const state = copyAsOwn(before);
  const document = { ...state.document, name: before.document.name, origin: undefined };
  return { ...state, document };
}

export function undo(state: State): State {
  return canUndo(state) ? reread(state, undone(state.document), afterUndo(state)) : state;
}

export function redo(state: State): State {
  return canRedo(state) ? reread(state, redone(state.document), afterUndo(state)) : state;
}

/** Takes in what storage now holds. Its history ends, or Undo would take back another tab's work. */
export function followed(state: State, text: Text): State {
  const document = { ...state.document, ...text, past: [], future: [], run: undefined };
  return { ...reread(state, document, afterUndo(state)), loading: state.loading };
}

/** Takes another version of the open document. The board and the list stay until it is read. */
export function reread(
  state: State,
  document: Document,
  then: Omit<PendingRead, 'request'>,
  choosing?: ReadRequest['choosing'],
): State {
  const { input, from, legend, drawn, kind } = document;
  const request: ReadRequest = {
    source: { input, from, legend, drawn },
    waits: then.start.cause === 'typing' && !choosing,
    linkBecomes: kind === 'visit' ? 'pack' : undefined,
    choosing,
  };
  const pendingRead = { ...then, request };
  return {
    ...state,
    document,
    pendingRead,
    step: undefined,
    loading: undefined,
    excerpt: undefined,
    verdict: undefined,
  };
}

/** The user's text gives way to its link's level only as it comes in, and only if no other word would go. */
export function unpackingLink(state: State, text?: string): State {
  const { pendingRead } = state;
  if (!pendingRead || (text !== undefined && !/^\s*\S+\s*$/.test(text))) return state;
  return {
    ...state,
    pendingRead: { ...pendingRead, request: { ...pendingRead.request, linkBecomes: 'level' } },
  };
}

export function loaded(state: State, loading: Loading, found: LoadedDocument | undefined): State {
  const { place, fallback, start } = loading;
  const done = { ...state, loading: undefined };
  if (!found) return fallback ? begin(done, { input: fallback }, { mode: 'watch', start }) : done;
  const { document } = found;
  const view = {
    index: place.index ?? document.index,
    mode: place.mode ?? found.mode ?? state.mode,
    moves: place.moves,
  };
  const isToPlay = view.mode === 'play' && start.cause === 'choice' && !start.isFile;
  const how: Start = isToPlay ? { cause: 'play' } : start;
  const next =
    document === state.document && !start.isFile
      ? navigate(done, view, how)
      : switchTo(done, { ...document, index: view.index }, { ...view, start: how });
  const searchOptions = place.searchOptions ? plainest(place.searchOptions) : next.searchOptions;
  return { ...next, searchOptions, step: place.step };
}

/** Gives a document an id of its own, so that both tabs' versions are kept. */
export function clashed(before: State, old: string, name: string): State {
  const [id, state] = takeId(before);
  const renamed = (document: Document): Document =>
    document.id === old ? { ...document, id, name, origin: undefined, copyOf: old } : document;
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

/** What was looked at stays as it was, for Back to return to. */
function copyAsOwn(before: State): State {
  const [id, state] = takeId(before);
  const copy = { copyOf: state.document.id, origin: versionOf(state.document) };
  const own = { id, kind: 'own', pack: undefined, name: undefined } as const;
  const document = { ...state.document, ...own, ...copy };
  return { ...state, document, closed: close(state, id), visit: state.visit + 1 };
}

/** The closed documents, once the open one has given way to another. */
function close({ closed, document }: State, opening: string): Document[] {
  const worthKeeping = document.kind === 'own' || !isBlank(document);
  const all = [...closed, ...(worthKeeping ? [document] : [])].filter(({ id }) => id !== opening);
  return newest(all, CLOSED_DOCUMENTS, CLOSED_CHARACTERS);
}

function afterUndo({ mode }: State): { start: Start } {
  return { start: { cause: mode === 'edit' ? 'drawing' : 'undo' } };
}
