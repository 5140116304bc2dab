// Documents as records, with large texts in files.

import { type Document, newDocument } from '../state/document.ts';
import type { PageMode } from '../state/state.ts';
import { newId, type SavedDocument } from './records.ts';
import type { Saved } from './saved.ts';

/**
 * The most characters in a record. A record is written at once, so a draft's last key is never
 * lost, but all records share about 5 MB, which what was only opened must not use up.
 */
const LONGEST_INLINE = { draft: 100_000, opened: 10_000 };
/** How many of the documents that were only opened are kept, and how many bytes of them. */
const MOST_OPENED = 30;
const MOST_OPENED_BYTES = 200 << 20;

export interface Body extends Pick<SavedDocument, 'text' | 'file' | 'size'> {
  /** The file lasts only while the page is open. */
  isUnsaved?: boolean;
}

export interface StoredDocument {
  kind: Document['kind'];
  record: SavedDocument;
}

export function inlineBody({ kind, input }: Pick<Document, 'kind' | 'input'>): Body | undefined {
  const fits = typeof input === 'string' && input.length <= LONGEST_INLINE[kind];
  return fits ? { text: input } : undefined;
}

/** Each version gets a file of its own, so that a record never names a half-written one. */
export async function storeAsFile(saved: Saved, input: Document['input']): Promise<Body> {
  const file = newId();
  const lasting = await saved.files.put(file, input);
  if (!lasting) saved.report('fileRefused');
  return { text: '', file, size: input.length, isUnsaved: !lasting };
}

/** The same for two documents whose legends, and what is drawn under them, are the same. */
export function readingKey({ legend, drawn }: Pick<Document, 'legend' | 'drawn'>): string {
  return JSON.stringify([legend, drawn]);
}

/** Says whether the document will outlast the page. */
export function putDocument(saved: Saved, document: Document, mode: PageMode, body: Body): boolean {
  const { id, kind, from, legend, drawn, index, name, pack, savedAs } = document;
  const { text, file, size } = body;
  const stored = saved.records.get(kind, id);
  const isSame = stored?.text === text && stored.file === file;
  const time = isSame && readingKey(stored) === readingKey(document) ? stored.time : Date.now();
  const record = {
    text,
    file,
    size,
    from,
    legend,
    drawn,
    mode,
    time,
    index: index || undefined,
    name,
    pack,
    savedAs,
  };
  if (!body.isUnsaved) return saved.records.set(kind, id, record);
  // The last version that was saved whole stays in storage.
  saved.records.hold(kind, id, record);
  return false;
}

export function findDocument({ records }: Saved, id: string): StoredDocument | undefined {
  for (const kind of ['draft', 'opened'] as const) {
    const record = records.get(kind, id);
    if (record) return { kind, record };
  }
  return undefined;
}

export async function readDocument(
  saved: Saved,
  id: string,
  { kind, record }: StoredDocument,
): Promise<Document | undefined> {
  const { from, legend, drawn, index, name, pack, savedAs } = record;
  const input = await inputOf(saved, record);
  if (input === undefined) return undefined;
  return newDocument(id, kind, { input, from, legend, drawn, index, name, pack, savedAs });
}

export async function inputOf(
  { files }: Saved,
  { text, file }: Body,
): Promise<Document['input'] | undefined> {
  return file ? files.get(file) : text;
}

/** Drafts and packs are never forgotten, but only the latest of what else was opened is kept. */
export function forgetOldest({ records, files }: Saved): void {
  const all = records.all('opened').sort(([, a], [, b]) => b.time - a.time);
  let bytes = 0;
  const packs = new Set<string>();
  for (const [rank, [id, { file, size = 0, pack }]] of all.entries()) {
    if (pack && !packs.has(pack)) {
      packs.add(pack);
      continue;
    }
    bytes += size;
    if (rank - packs.size < MOST_OPENED && bytes <= MOST_OPENED_BYTES) continue;
    records.remove('opened', id);
    if (file) void files.remove(file);
  }
}
