// The one way from saved work of version 1, in the browser or in an export, to today's.

import * as v from 'valibot';
import { dateOf } from '../levels/calendar.ts';
import { contentKey, titleOf, withTitle } from '../levels/level-text.ts';
import { addsToDay } from './days.ts';
import { changeDocument, findFile, isSameStored, loadText } from './documents.ts';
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
import type { Saved } from './saved.ts';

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

/** That of a level of the day, in English and in Chinese. */
const DAY_TITLES = [
  /^(?<name>Bloxorz|Maze) of (?<day>\d\d?) (?<month>\w{3})t? (?<year>\d{4})$/,
  /^(?<name>立体推箱子|迷宫)（(?<year>\d{4})年(?<month>\d\d?)月(?<day>\d\d?)日）$/,
];
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** `undefined` if it is damaged, and no entry if there is nothing to keep. */
export function fromVersion1(kind: string, id: string, old: unknown): Entry[] | undefined {
  if (kind === 'best' || kind === 'game' || kind === 'legend')
    return isRecord(kind, old) ? [[kind, id, old] as Entry] : undefined;
  if (!v.is(Document, old)) return undefined;
  const { text, file, size, from, legend, drawn, index, name, pack, mode = 'play', time } = old;
  // Choosing a legend made a draft, and left on what was opened the guess that it replaced.
  const now = { text, file, size, from, legend: kind === 'opened' ? undefined : legend, drawn };
  const document = { now, name, index, mode, time };
  if (kind !== 'opened') return [['document', id, document]];
  if (isOurs(pack) || (!name && !pack && titleOf(text) === HOME_TITLE)) return [];
  if (pack) return [['document', pack, { ...document, pack }]];
  // What has no name was a link that was only looked at, or a conversion.
  return [['document', id, { ...document, deleted: name ? undefined : Date.now() }]];
}

/** Version 1 kept no days, but a game's level has its date in its title, and a score if it was won unhelped. */
export function daysWonIn(entries: Entry[]): Entry[] {
  const scores = new Map(
    entries.flatMap(([kind, id, best]) => (kind === 'best' ? [[id, best]] : [])),
  );
  return entries.flatMap(([kind, , game]): Entry[] => {
    const level = (kind === 'game' && game.level) || '';
    const parts = DAY_TITLES.map((form) => form.exec(titleOf(level) ?? '')?.groups).find(Boolean);
    const best = parts && scores.get(contentKey(level));
    if (!best) return [];
    const { name = '', year, month = '', day } = parts;
    const inYear = Number(month) ? Number(month) - 1 : MONTHS.indexOf(month);
    const date = dateOf(new Date(Number(year), inYear, Number(day), 12));
    const puzzle = ['Maze', '迷宫'].includes(name) ? 'walls' : 'bloxorz';
    const result = {
      length: best.length,
      shortest: best.perfect ? best.length : undefined,
      hints: 0,
    };
    const record = { date, puzzle, level: withTitle(level, ''), result };
    return isRecord('day', record) ? [['day', `${contentKey(level)}-${date}`, record]] : [];
  });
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
export async function migrate(saved: Saved): Promise<void> {
  const { records } = saved;
  const isLast = (key: string): number => Number(key.startsWith(`${PREFIX}last/`));
  // What was open last goes first, while the record that it names is still there.
  const keys = records.keys(PREFIX).sort((a, b) => isLast(b) - isLast(a));
  const converted = keys.map((key) => {
    const [, kind = '', id = ''] = /^(\w*)\/?(.*)/s.exec(key.slice(PREFIX.length)) ?? [];
    const old = records.read(key);
    const entries = kind === 'last' ? lastOf(old, records) : fromVersion1(kind, id, old);
    return { key, kind, id, entries };
  });
  for (const [kind, id, day] of daysWonIn(converted.flatMap(({ entries }) => entries ?? [])))
    if (kind === 'day' && addsToDay(day, records.get(kind, id))) records.set(kind, id, day);
  for (const { key, entries } of converted) {
    if (entries) records.takeOver(key, entries[0] && unlessKnown(entries[0], records));
    else records.setAside(key);
  }
  for (const { kind, id } of converted) if (kind === 'opened') await binIfCopy(saved, id);
}

/** Version 1 kept a file each time that it was opened, and beside the draft that gave it a legend. */
async function binIfCopy(saved: Saved, id: string): Promise<void> {
  const { name, now } = saved.records.get('document', id) ?? {};
  const text = name && now && (await loadText(saved, now));
  const twin = text && (await findFile(saved, name, text.input, ([other]) => other !== id));
  const last = saved.records.get('last', 'open');
  const isOpen = last && 'document' in last && last.document === id;
  if (twin && !isOpen) changeDocument(saved, id, { deleted: Date.now() });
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
