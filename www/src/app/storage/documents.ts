// Documents as records, with large texts in files.

import { words } from '../../words/page.ts';
import { titleOf } from '../levels/level-text.ts';
import { nameInText } from '../levels/pack-text.ts';
import type { Content, Text } from '../state/document.ts';
import { newId, type SavedDocument, type StoredText } from './records.ts';
import type { Saved } from './saved.ts';

/** A record is written at once, so that the last key is never lost, but all records share about 5 MB. */
const LONGEST_INLINE = 100_000;
export const BIN_DAYS = 30;
const DAY_MS = 86_400_000;

/** They last only while the page is open. */
const refusedFiles = new Set<unknown>();

export type ListedDocument = [id: string, document: SavedDocument];

export function inline({ input, from, legend, drawn }: Text): StoredText | undefined {
  const fits = typeof input === 'string' && input.length <= LONGEST_INLINE;
  return fits ? { text: input, from, legend, drawn } : undefined;
}

/** Each version gets a file of its own, so that a record never names a half-written one. */
export async function storeText(saved: Saved, text: Text): Promise<StoredText> {
  const [small, { input, from, legend, drawn }] = [inline(text), text];
  if (small) return small;
  const file = newId();
  if (!(await saved.files.put(file, input))) {
    refusedFiles.add(file);
    saved.report('fileRefused');
  }
  return { text: '', file, size: input.length, from, legend, drawn };
}

export async function loadText({ files }: Saved, stored: StoredText): Promise<Text | undefined> {
  const { text, file, from, legend, drawn } = stored;
  const input = file ? await files.get(file) : text;
  return input === undefined ? undefined : { input, from, legend, drawn };
}

export function isSameStored(a: StoredText, b: StoredText | undefined): boolean {
  const parts = ({ file, from, legend, drawn }: StoredText): string =>
    JSON.stringify([file, from, legend, drawn]);
  return a.text === b?.text && parts(a) === parts(b);
}

/** Writes a document, or with none removes it, and says whether that will outlast the page. */
export function putDocument({ records, files }: Saved, id: string, next?: SavedDocument): boolean {
  const before = filesOf(records.get('document', id));
  // Until a version is stored whole, the last one stays in storage with its files.
  if (next && refusedFiles.has(next.now.file)) {
    records.hold('document', id, next);
    return false;
  }
  if (next && !records.set('document', id, next)) return false;
  if (!next) records.remove('document', id);
  const dropped = new Set(before);
  for (const file of filesOf(next)) dropped.delete(file);
  if (dropped.size === 0) return true;
  // A copy of a document shares its class's files.
  for (const [, other] of records.all('document'))
    for (const file of filesOf(other)) dropped.delete(file);
  for (const file of dropped) void files.remove(file);
  return true;
}

function filesOf(document: SavedDocument | undefined): string[] {
  const holders = [document?.now, document?.opened, ...(document?.class?.outputs ?? [])];
  return holders.flatMap((holder) => holder?.file ?? []);
}

/** It works on what storage holds now, so that it never undoes another tab's change. */
export function changeDocument(saved: Saved, id: string, change: Partial<SavedDocument>): boolean {
  const document = saved.records.get('document', id);
  return !!document && putDocument(saved, id, { ...document, ...change });
}

/** Swaps the two texts, so that doing it again returns. */
export function goBackToOpened(saved: Saved, id: string): void {
  const { now, opened } = saved.records.get('document', id) ?? {};
  if (opened) changeDocument(saved, id, { now: opened, opened: now, time: Date.now() });
}

export async function duplicateDocument(saved: Saved, id: string): Promise<void> {
  const document = saved.records.get('document', id);
  const text = document && (await loadText(saved, document.now));
  if (!text) return saved.report('gone');
  const now = await storeText(saved, text);
  const name = words.saving.copyOf({ name: documentName(document) });
  putDocument(saved, newId(), { now, name, mode: document.mode, time: Date.now() });
}

export function emptyOldFromBin(saved: Saved): void {
  for (const [id, { deleted = Infinity }] of saved.records.all('document')) {
    if (Date.now() - deleted > BIN_DAYS * DAY_MS) putDocument(saved, id);
  }
}

/** The latest first. */
export function listDocuments(
  { records }: Saved,
  where: 'kept' | 'bin' = 'kept',
): ListedDocument[] {
  return records
    .all('document')
    .filter(([, { deleted }]) => (deleted === undefined) === (where === 'kept'))
    .sort(([, a], [, b]) => (b.deleted ?? b.time) - (a.deleted ?? a.time));
}

/** Until it is given a name, it has that of its pack or its first title. */
export function documentName({ name, now }: Pick<SavedDocument, 'name' | 'now'>): string {
  return name || nameInText(now.text) || titleOf(now.text)?.trim() || words.common.untitled;
}

/** The packs that were opened from other people's links. */
export async function sharedPacks(saved: Saved): Promise<Content[]> {
  const packs: Content[] = [];
  for (const [, { now, name, pack }] of listDocuments(saved)) {
    const text = pack && (await loadText(saved, now));
    if (text) packs.push({ ...text, name, pack, kind: 'own' });
  }
  return packs;
}

/** The id of the document that is just this file, so that opening a file again adds no other. */
export async function findFile(
  saved: Saved,
  name: string,
  input: Text['input'],
  among = ([, { now }]: ListedDocument): boolean => !now.from && !now.legend && !now.drawn,
): Promise<string | undefined> {
  for (const [id, { now, ...document }] of listDocuments(saved).filter(among)) {
    if (document.name !== name || (now.size ?? now.text.length) !== input.length) continue;
    const own = (await loadText(saved, now))?.input ?? '';
    if (typeof own === 'string' ? own === input : own.every((byte, at) => byte === input[at]))
      return id;
  }
  return undefined;
}
