// Saves each change of a document as it is made, follows other tabs' changes, and brings documents back.

import { words } from '../../words/page.ts';
import { type Document, isBlank, isSameText, newDocument } from '../state/document.ts';
import { documentById, visitOf } from '../state/selectors.ts';
import type { Loading, PageMode, State } from '../state/state.ts';
import type { Store } from '../state/store.ts';
import {
  changeDocument,
  documentName,
  inline,
  isSameStored,
  loadText,
  putDocument,
  storeText,
} from '../storage/documents.ts';
import { newId, type StoredText } from '../storage/records.ts';
import type { Saved } from '../storage/saved.ts';

/** The key of a large text that was only looked at, and what `last` has for it in place of an id. */
const LARGE_VISIT = 'looked-at';

/** A document as this tab last saved or loaded it. */
interface LastSaved {
  document: Document;
  mode: PageMode;
  /** What storage held then. If it holds anything else, another tab has been at work. */
  stored: StoredText | undefined;
  /** Whether it is unchanged since it was opened, so that this is what to go back to. */
  isFresh: boolean;
  /** The visit in which it last followed another tab. A tab's view of storage lags, so until the
   * user does something here, a write could put an older text over the one that is being typed. */
  followedIn?: number;
}

/** Gives a function that tells what is still to be done before the open document is in storage. */
export function keepDocuments(store: Store, saved: Saved): () => Promise<void> | undefined {
  const { records } = saved;
  const known = new Map<string, LastSaved>();
  /** By id, those whose text is on its way to a file. */
  const writing = new Map<string, Promise<void>>();
  let lastOpen: unknown[] = [];
  let largeVisit: { input: Document['input']; isStored: Promise<boolean> } | undefined;

  const isInStep = (id: string): boolean => {
    const record = records.get('document', id);
    return !!record && isSameStored(record.now, known.get(id)?.stored);
  };

  const saveAll = (state: State): void => {
    const { document, closed, mode } = state;
    for (const each of closed) save(each, known.get(each.id)?.mode ?? mode);
    save(document, mode);
    // The next visit must not be sent to a document that may never arrive.
    if (writing.has(document.id) || isBlank(document)) return;
    if (lastOpen[0] === document && lastOpen[1] === mode) return;
    lastOpen = [document, mode];
    const content = visitOf(state);
    if (content) records.set('last', 'open', { content, mode });
    else if (document.kind === 'own') records.set('last', 'open', { document: document.id });
    else void keepLargeVisit(document, mode);
  };

  const keepLargeVisit = async (document: Document, mode: PageMode): Promise<void> => {
    const { input, index } = document;
    if (largeVisit?.input !== input)
      largeVisit = { input, isStored: saved.files.put(LARGE_VISIT, input) };
    if ((await largeVisit.isStored) && lastOpen[0] === document)
      records.set('last', 'open', { document: LARGE_VISIT, index, mode });
  };

  const save = (document: Document, mode: PageMode): void => {
    const { id, kind, index, from, legend, drawn } = document;
    const last = known.get(id);
    if (kind !== 'own' || writing.has(id) || (last?.document === document && last.mode === mode))
      return;
    const packHere = document.pack && !last && records.get('document', id);
    if (packHere) {
      known.set(id, { document, mode, stored: packHere.now, isFresh: true });
      changeDocument(saved, id, { deleted: undefined });
    } else if (last && isSameText(last.document, document)) {
      // Only the details have changed, which is no reason to undo a deletion or to make a copy.
      known.set(id, { ...last, document, mode });
      if (isInStep(id) && last.followedIn !== store.state.visit)
        changeDocument(saved, id, { index, mode });
    } else {
      const hasItsFile =
        last?.document.input === document.input && last.stored?.file && isInStep(id);
      const now = hasItsFile ? { ...last.stored, text: '', from, legend, drawn } : inline(document);
      if (now) commit(document, mode, now);
      else writing.set(id, commitAsFile(document, mode));
    }
  };

  const commitAsFile = async (document: Document, mode: PageMode): Promise<void> => {
    const stored = await storeText(saved, document);
    writing.delete(document.id);
    commit(document, mode, stored);
    // It may have changed again meanwhile.
    saveAll(store.state);
    await writing.get(document.id);
  };

  const commit = (document: Document, mode: PageMode, now: StoredText): void => {
    const { id, index, pack, origin, copyOf } = document;
    const [before, last] = [records.get('document', id), known.get(id)];
    if (before && !isInStep(id)) {
      if (now.file) void saved.files.remove(now.file);
      const name = words.saving.otherVersion({ name: documentName(before) });
      saved.report('clashed');
      store.dispatch({ type: 'documentClashed', to: id, name });
      return;
    }
    if (isBlank(document)) {
      known.set(id, { isFresh: false, ...last, document, mode, stored: before?.now });
      changeDocument(saved, id, { deleted: Date.now() });
      return;
    }
    known.set(id, { document, mode, stored: now, isFresh: !before && !origin });
    const opened = before ? (last?.isFresh ? before.now : before.opened) : origin && inline(origin);
    const { name } = before ?? document;
    const source = before ?? (copyOf ? records.get('document', copyOf) : undefined);
    const details = { name, pack, index, mode, time: Date.now(), class: source?.class };
    putDocument(saved, id, { now, opened, ...details });
  };

  const follow = async (): Promise<void> => {
    const { id, name } = store.state.document;
    const [record, last] = [records.get('document', id), known.get(id)];
    if (!record || !last) return;
    if (record.name !== name)
      store.dispatch({ type: 'documentRenamed', to: id, name: record.name });
    const text = !isInStep(id) && (await loadText(saved, record.now));
    // If this tab has changed it meanwhile, both versions have been kept.
    const { document } = store.state;
    if (!text || document.id !== id || writing.has(id) || known.get(id)?.stored !== last.stored)
      return;
    known.set(id, {
      ...last,
      document: { ...document, ...text },
      stored: record.now,
      isFresh: false,
      followedIn: store.state.visit,
    });
    store.dispatch({ type: 'documentFollowed', to: id, text });
    // It may have changed again while its file was read.
    await follow();
  };

  const load = async (to: Loading, signal: AbortSignal): Promise<void> => {
    const { document: id, content, hasMore } = to.place;
    const [record, last] = [records.get('document', id), known.get(id)];
    const isFresh = to.start.cause !== 'history';
    const reply = (document: Document | undefined): void =>
      store.dispatch({ type: 'loaded', to, found: document && { document, mode: record?.mode } });

    // The one in memory has the undo history, and serves unless another tab has a newer one.
    const inMemory = documentById(store.state, id);
    if (inMemory && (!record || writing.has(id) || isInStep(id))) {
      if (last && isFresh) known.set(id, { ...last, isFresh });
      return reply(inMemory);
    }
    if (content) return reply(newDocument(id, content));
    const input = id === LARGE_VISIT && (await saved.files.get(id));
    if (input) return reply(newDocument(newId(), { input }));
    const text = record && (await loadText(saved, record.now));
    if (signal.aborted) return;
    if (!text) {
      if (record || hasMore) saved.report('gone');
      return reply(undefined);
    }
    const { index, name, pack, mode, now, opened } = record;
    const document = newDocument(id, { ...text, index, name, pack, kind: 'own' });
    known.set(id, { document, mode, stored: now, isFresh: isFresh || !opened });
    reply(document);
  };

  store.subscribe((state) => {
    saveAll(state);
    for (const id of known.keys()) if (!documentById(store.state, id)) known.delete(id);
  });
  records.changes.addEventListener('change', () => void follow());
  store.serve(({ loading }) => loading, load);
  return () => writing.get(store.state.document.id);
}
