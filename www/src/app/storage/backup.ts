// All saved work as one file, and back.

import * as v from 'valibot';
import { type PageWords, words } from '../../words/page.ts';
import type { Text } from '../state/document.ts';
import { addToClass, loadOutput } from './classes.ts';
import { addsToDay } from './days.ts';
import {
  changeDocument,
  documentName,
  type ListedDocument,
  loadText,
  putDocument,
  storeText,
} from './documents.ts';
import { parseJson } from './record-store.ts';
import {
  type Entry,
  isBetter,
  isRecord,
  newId,
  type SavedDocument,
  type SavedOutput,
  type StoredText,
  VERSION,
} from './records.ts';
import type { Saved } from './saved.ts';
import { daysWonIn, fromVersion1 } from './version-1.ts';

const FORMAT = 'tumblewall-saved-work';
const SECTIONS = ['best', 'game', 'day', 'legend', 'document'] as const;
const SECTIONS_OF_VERSION_1 = ['best', 'game', 'draft', 'level'];
/** Room for several documents of the largest size. */
const LARGEST_IMPORT = 256 << 20;
/** In an export, the `file` of a text that is a file's bytes in base 64. */
const BYTES = 'base64';
const BYTES_AT_ONCE = 1 << 15;

const Export = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

/** Why a file cannot be imported, and where in it. */
export class BadFile extends Error {
  readonly kind: keyof PageWords['saving']['badFile'];
  readonly section: string;
  readonly entry: number;

  constructor(kind: BadFile['kind'], section = '', entry = 0) {
    super(kind);
    this.kind = kind;
    this.section = section;
    this.entry = entry;
  }
}

/** `onLost` hears the name of each document or output whose text the browser no longer has. */
export async function exportWork(saved: Saved, onLost?: (name: string) => void): Promise<string> {
  const sections = SECTIONS.flatMap((kind) => {
    const records = saved.records.all(kind);
    return records.length > 0 ? [[kind, Object.fromEntries(records)]] : [];
  });
  const document = Object.fromEntries(await wholeDocuments(saved, onLost));
  const file = { format: FORMAT, version: VERSION, ...Object.fromEntries(sections), document };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

export async function isExport(file: File): Promise<boolean> {
  return /^\s*\{\s*"format":\s*"tumblewall-saved-work"/.test(await file.slice(0, 100).text());
}

/** Gives what to tell the user. */
export async function importFile(saved: Saved, file: File): Promise<string> {
  const { saving, sentences } = words;
  try {
    if (file.size > LARGEST_IMPORT) throw new BadFile('tooLarge');
    const { added, lasting } = await importWork(saved, await file.text());
    if (added === 0) return saving.nothingNew({ file: file.name });
    return sentences({
      each: [saving.imported({ items: added }), lasting ? '' : saving.importedForNow],
    });
  } catch (thrown) {
    const { kind, section, entry } = thrown instanceof BadFile ? thrown : new BadFile('unreadable');
    const cause = saving.badFile[kind]({ file: file.name, section, entry });
    return sentences({ each: [cause, saving.nothingImported] });
  }
}

/** Adds what is new or better, and changes no document's text. A file with any fault throws `BadFile`. */
export async function importWork(
  saved: Saved,
  text: string,
): Promise<{ added: number; lasting: boolean }> {
  const { records } = saved;
  const entries = entriesOf(text);
  const here = await wholeDocuments(saved);
  const byContent = new Map<string, ListedDocument[]>();
  for (const listed of here) {
    const content = contentOf(listed[1].now);
    byContent.set(content, [...(byContent.get(content) ?? []), listed]);
  }
  const writes: boolean[] = [];
  for (const [kind, id, record] of entries) {
    if (kind === 'document') {
      const twins = byContent.get(contentOf(record.now)) ?? [];
      const lasting = await importDocument(saved, [id, record], twins);
      if (lasting !== undefined) writes.push(lasting);
    } else if (kind === 'day') {
      if (addsToDay(record, records.get(kind, id))) writes.push(records.set(kind, id, record));
    } else if (kind === 'best' ? isBetter(record, records.get(kind, id)) : !records.get(kind, id))
      writes.push(records.set(kind, id, record));
  }
  return { added: writes.length, lasting: writes.every(Boolean) };
}

function entriesOf(text: string): Entry[] {
  const file = parseJson(text);
  if (!v.is(Export, file))
    throw new BadFile(file === undefined && text.includes(FORMAT) ? 'cutShort' : 'foreign');
  if (file.version > VERSION) throw new BadFile('newer');
  const isOld = file.version < VERSION;
  const all = (isOld ? SECTIONS_OF_VERSION_1 : SECTIONS).flatMap((kind) => {
    const section = file[kind] ?? {};
    if (typeof section !== 'object' || Array.isArray(section)) throw new BadFile('section', kind);
    return Object.entries(section).flatMap(([id, record], index) => {
      const entries = isOld ? fromVersion1(kind, id, record) : [[kind, id, record] as Entry];
      if (!entries?.every(isSound)) throw new BadFile('entry', kind, index + 1);
      return entries;
    });
  });
  return isOld ? [...all, ...daysWonIn(all)] : all;
}

function isSound([kind, , record]: Entry): boolean {
  if (!isRecord(kind, record)) return false;
  try {
    if (kind === 'document') [record.now, record.opened ?? record.now].map(unpacked);
    return true;
  } catch {
    return false;
  }
}

/** `twins` are the documents here with its text. Says whether a write will last, if it takes one. */
async function importDocument(
  saved: Saved,
  [id, record]: ListedDocument,
  twins: ListedDocument[],
): Promise<boolean | undefined> {
  const missingIn = (here: SavedDocument): SavedOutput[] =>
    (record.class?.outputs ?? []).filter(
      ({ stamp, text }) =>
        !here.class?.outputs.some((own) => own.stamp === stamp && (!text || !own.problem)),
    );
  const whole = twins.filter(([, twin]) => missingIn(twin).length === 0);
  if (whole.some(([, { deleted }]) => record.deleted || !deleted)) return undefined;
  // Two classes that were set the same levels stay apart.
  const twin = whole[0] ?? twins.find(([other, here]) => other === id || !here.class);
  if (!twin) return addDocument(saved, id, record);
  const outputs = missingIn(twin[1]);
  const added = record.class && outputs.length > 0 && { ...record.class, outputs };
  const isStored = !added || (await addToClass(saved, twin[0], added)).lasting;
  return changeDocument(saved, twin[0], record.deleted ? {} : { deleted: undefined }) && isStored;
}

/** Where its id is taken, by another version of it, both are kept. */
async function addDocument(saved: Saved, id: string, document: SavedDocument): Promise<boolean> {
  const now = await storeText(saved, unpacked(document.now));
  const opened = document.opened && (await storeText(saved, unpacked(document.opened)));
  const record = { ...document, now, opened, class: undefined };
  const name = words.saving.importedVersion({ name: documentName(record) });
  const isTaken = saved.records.get('document', id);
  const own = isTaken ? newId() : id;
  const lasting = putDocument(saved, own, isTaken ? { ...record, name, pack: undefined } : record);
  return (!document.class || (await addToClass(saved, own, document.class)).lasting) && lasting;
}

/** Each with its texts in place of its files. One whose text is lost has its earlier one, or is left out. */
async function wholeDocuments(
  saved: Saved,
  onLost?: (name: string) => void,
): Promise<ListedDocument[]> {
  const whole = async (stored: StoredText | undefined): Promise<StoredText | undefined> => {
    const text = stored && (await loadText(saved, stored));
    return text && packed(text);
  };
  const documents: ListedDocument[] = [];
  for (const [id, document] of saved.records.all('document')) {
    const texts = [await whole(document.now), await whole(document.opened)];
    if (!texts[0]) onLost?.(documentName(document));
    const [now, opened] = texts.filter((text) => text !== undefined);
    if (!now) continue;
    const stored = document.class?.outputs ?? [];
    const outputs = await Promise.all(stored.map((output) => loadOutput(saved, output)));
    for (const { name, problem } of outputs) if (problem === 'lost') onLost?.(name);
    const wholeClass = document.class && { ...document.class, outputs };
    documents.push([id, { ...document, now, opened, class: wholeClass }]);
  }
  return documents;
}

function contentOf({ text, file, from, legend, drawn }: StoredText): string {
  return JSON.stringify([file === BYTES, from, legend, drawn]) + text;
}

function packed({ input, ...reading }: Text): StoredText {
  if (typeof input === 'string') return { text: input, ...reading };
  let binary = '';
  for (let at = 0; at < input.length; at += BYTES_AT_ONCE)
    binary += String.fromCharCode(...input.subarray(at, at + BYTES_AT_ONCE));
  return { text: btoa(binary), file: BYTES, ...reading };
}

function unpacked({ text, file, from, legend, drawn }: StoredText): Text {
  const input = file === BYTES ? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)) : text;
  return { input, from, legend, drawn };
}
