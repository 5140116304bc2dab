// Saves each change of a document as it is made, and brings documents back.

import { type Document, isBlank } from '../state/document.ts';
import { documentById } from '../state/selectors.ts';
import type { Loading, PageMode, State } from '../state/state.ts';
import type { Store } from '../state/store.ts';
import {
  type Body,
  findDocument,
  forgetOldest,
  inlineBody,
  putDocument,
  readDocument,
  readingKey,
  storeAsFile,
} from '../storage/documents.ts';
import type { Saved } from '../storage/saved.ts';

/** A document as this tab last saved or loaded it. */
interface Known {
  document: Document;
  mode: PageMode | undefined;
  /** What storage held then. If it holds anything else, another tab has been at work. */
  body: Body | undefined;
}

/** Gives a function that tells what is still to be done before the open document is in storage. */
export function keepDocuments(store: Store, saved: Saved): () => Promise<void> | undefined {
  const known = new Map<string, Known>();
  /** By id, those whose text is on its way to a file. */
  const writing = new Map<string, Promise<void>>();
  let lastOpen: Document | undefined;

  const saveAll = ({ document, closed, mode }: State): void => {
    for (const each of closed) save(each, known.get(each.id)?.mode ?? mode);
    save(document, mode);
    // The next visit must not be sent to a document that may never arrive.
    if (writing.has(document.id)) return;
    if (document !== lastOpen && !isBlank(document)) {
      const { id, kind } = document;
      saved.records.set('last', 'open', kind === 'draft' ? { draft: id } : { opened: id });
    }
    lastOpen = document;
  };

  const save = (document: Document, mode: PageMode): void => {
    const { id, input } = document;
    const last = known.get(id);
    if (writing.has(id) || (last?.document === document && last.mode === mode)) return;
    if (last?.document.input === input && readingKey(last.document) === readingKey(document)) {
      // Only the details have changed, which is no reason to undo a deletion or to make a copy.
      known.set(id, { ...last, document, mode });
      if (last.body && isOurs(document)) putDocument(saved, document, mode, last.body);
      return;
    }
    const body = inlineBody(document);
    if (body) commit(document, mode, body);
    else writing.set(id, commitAsFile(document, mode));
  };

  const commitAsFile = async (document: Document, mode: PageMode): Promise<void> => {
    const body = await storeAsFile(saved, document.input);
    writing.delete(document.id);
    commit(document, mode, body);
    // It may have changed again meanwhile.
    saveAll(store.state);
    await writing.get(document.id);
  };

  const commit = (document: Document, mode: PageMode, body: Body): void => {
    const { id, kind } = document;
    const stored = saved.records.get(kind, id);
    if (stored && !isOurs(document)) {
      if (body.file) void saved.files.remove(body.file);
      store.dispatch({ type: 'documentClashed', to: id });
      return;
    }
    const isEmpty = isBlank(document);
    known.set(id, { document, mode, body: isEmpty ? undefined : body });
    if (isEmpty) saved.records.remove(kind, id);
    const lasting = isEmpty || putDocument(saved, document, mode, body);
    if (lasting && stored?.file) void saved.files.remove(stored.file);
    if (kind === 'opened') forgetOldest(saved);
  };

  const isOurs = ({ id, kind }: Document): boolean => {
    const [stored, last] = [saved.records.get(kind, id), known.get(id)];
    if (!stored || !last?.body) return false;
    const isSame = stored.text === last.body.text && stored.file === last.body.file;
    return isSame && readingKey(stored) === readingKey(last.document);
  };

  const load = async (to: Loading, signal: AbortSignal): Promise<void> => {
    const id = to.place.document;
    const stored = findDocument(saved, id);
    const reply = (document: Document | undefined): void =>
      store.dispatch({
        type: 'loaded',
        to,
        found: document && { document, mode: stored?.record.mode },
      });

    // The one in memory has the undo history, and serves unless another tab has a newer one.
    const inMemory = documentById(store.state, id);
    if (inMemory && (!stored || writing.has(id) || isOurs(inMemory))) {
      if (!stored && inMemory.kind === 'opened') known.delete(id);
      return reply(inMemory);
    }
    const document = stored && (await readDocument(saved, id, stored));
    if (signal.aborted) return;
    if (document) known.set(id, { document, mode: stored.record.mode, body: stored.record });
    else if (stored || to.place.hasMore) saved.report('gone');
    reply(document);
  };

  store.subscribe((state) => {
    saveAll(state);
    for (const id of known.keys()) if (!documentById(store.state, id)) known.delete(id);
  });
  store.serve(({ loading }) => loading, load);
  return () => writing.get(store.state.document.id);
}
