// The one way from saved work of version 1, in the browser or in an export, to today's.

import * as v from 'valibot';
import { titleOf } from '../levels/level-text.ts';
import { isSameStored } from './documents.ts';
import type { RecordStore } from './record-store.ts';
import {
  Count,
  type Entry,
  isBetter,
  isRecord,
  MaybeText,
  Mode,
  StoredText,
  Time,
} from './records.ts';

const PREFIX = 'tumblewall/1/';

/** A `draft`, what was `opened`, or one of "My levels". */
const Document = v.object({
  ...StoredText.entries,
  index: v.optional(Count),
  name: MaybeText,
  pack: MaybeText,
  mode: v.optional(Mode),
  time: Time,
});
const Last = v.union([
  v.object({ draft: v.string() }),
  v.object({ opened: v.string() }),
  v.object({ text: v.string(), name: MaybeText, index: Count }),
]);

const isOurs = (pack = ''): boolean => ['bloxorz', 'walls'].includes(pack);

/** That of the level which the first screen showed. */
const HOME_TITLE = 'First light';

/** `undefined` if it is damaged, and no entry if there is nothing to keep. */
export function fromVersion1(kind: string, id: string, old: unknown): Entry[] | undefined {
  if (kind === 'best' || kind === 'game' || kind === 'legend')
    return isRecord(kind, old) ? [[kind, id, old] as Entry] : undefined;
  if (!v.is(Document, old)) return undefined;
  const { text, file, size, from, legend, drawn, index, name, pack, mode = 'play', time } = old;
  const document = { now: { text, file, size, from, legend, drawn }, name, index, mode, time };
  if (kind !== 'opened') return [['document', id, document]];
  if (isOurs(pack) || (!name && !pack && titleOf(text) === HOME_TITLE)) return [];
  if (pack) return [['document', pack, { ...document, pack }]];
  // What has no name was a link that was only looked at, or a conversion.
  return [['document', id, { ...document, deleted: name ? undefined : Date.now() }]];
}

function lastOf(old: unknown, records: RecordStore): Entry[] | undefined {
  if (!v.is(Last, old)) return undefined;
  if ('draft' in old) return [['last', 'open', { document: old.draft }]];
  const opened =
    'text' in old ? { ...old, time: 0 } : records.read(`${PREFIX}opened/${old.opened}`);
  if (!v.is(Document, opened)) return [];
  const { text: input, file, from, index, name, pack, mode = 'play' } = opened;
  const isDocument = 'opened' in old && !isOurs(pack) && (file || pack);
  if (isDocument) return [['last', 'open', { document: pack ?? old.opened }]];
  return [['last', 'open', { content: { input, from, index, name, pack }, mode }]];
}

/** An old record goes only once the new one is stored, so this may be cut short, or run again. */
export function migrate(records: RecordStore): void {
  const isLast = (key: string): number => Number(key.startsWith(`${PREFIX}last/`));
  // What was open last goes first, while the record that it names is still there.
  for (const key of records.keys(PREFIX).sort((a, b) => isLast(b) - isLast(a))) {
    const [, kind = '', id = ''] = /^(\w*)\/?(.*)/s.exec(key.slice(PREFIX.length)) ?? [];
    const old = records.read(key);
    const entries = kind === 'last' ? lastOf(old, records) : fromVersion1(kind, id, old);
    if (entries) records.takeOver(key, entries[0] && unlessKnown(entries[0], records));
    else records.setAside(key);
  }
}

/** A tab of the last release may still be open, and write what has been migrated already. */
function unlessKnown(entry: Entry, records: RecordStore): Entry | undefined {
  const [kind, id, record] = entry;
  if (kind === 'best') return isBetter(record, records.get(kind, id)) ? entry : undefined;
  if (kind === 'last' || !records.get(kind, id)) return entry;
  if (kind !== 'document' || record.pack) return undefined;
  const isKnown = isSameStored(record.now, records.get(kind, id)?.now);
  return isKnown ? undefined : [kind, `${id}-${record.time}`, record];
}
