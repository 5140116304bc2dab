// All saved work as one file, and back.

import type { PageWords } from '../../words/page.ts';
import { isSameBoard } from '../levels/level-text.ts';
import { inlineBody, inputOf, readingKey, storeAsFile } from './documents.ts';
import { parseJson } from './record-store.ts';
import { isBetter, isObject, isRecord, newId, type Records, VERSION } from './records.ts';
import type { Saved } from './saved.ts';

const FORMAT = 'tumblewall-saved-work';
const PORTABLE = ['best', 'game', 'draft', 'level'] as const;

type Portable = (typeof PORTABLE)[number];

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

export async function exportWork(saved: Saved): Promise<string> {
  const sections = PORTABLE.map((kind) => [kind, Object.fromEntries(saved.records.all(kind))]);
  const draft = Object.fromEntries(await wholeDrafts(saved));
  const file = { format: FORMAT, version: VERSION, ...Object.fromEntries(sections), draft };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

/**
 * Adds what is new or better, and loses nothing. A file with any fault adds nothing, and
 * throws `BadFile`.
 */
export async function importWork(
  saved: Saved,
  text: string,
): Promise<{ added: number; lasting: boolean }> {
  const { records } = saved;
  const file = parseJson(text);
  if (!isObject(file) || file.format !== FORMAT || typeof file.version !== 'number') {
    const isCut = file === undefined && text.includes(FORMAT);
    throw new BadFile(isCut ? 'cutShort' : 'foreign');
  }
  if (file.version > VERSION) throw new BadFile('newer');
  const scores = section(file, 'best');
  const games = section(file, 'game');
  const drafts = section(file, 'draft');
  const levels = section(file, 'level');

  const writes: boolean[] = [];
  for (const [id, score] of scores) {
    if (isBetter(score, records.get('best', id))) writes.push(records.set('best', id, score));
  }
  for (const [id, game] of games) {
    if (!records.get('game', id)) writes.push(records.set('game', id, game));
  }
  const keyOf = (draft: Records['draft']): string => readingKey(draft) + draft.text;
  const known = new Set((await wholeDrafts(saved)).map(([, draft]) => keyOf(draft)));
  const addDraft = async (draft: Records['draft']): Promise<void> => {
    if (known.has(keyOf(draft))) return;
    known.add(keyOf(draft));
    const whole = { kind: 'draft', input: draft.text } as const;
    const { text, file, size, isUnsaved } =
      inlineBody(whole) ?? (await storeAsFile(saved, draft.text));
    writes.push(records.set('draft', newId(), { ...draft, text, file, size }) && !isUnsaved);
  };
  for (const [, draft] of drafts) await addDraft(draft);

  const mine = new Set(records.all('level').map(([, level]) => level.text));
  for (const [id, level] of levels) {
    if (mine.has(level.text)) continue;
    // Of two versions of one level the later is the level. The other, if more than its name differs, is a draft.
    const own = records.get('level', id);
    const [later, earlier] = own && own.time >= level.time ? [own, level] : [level, own];
    if (earlier && !isSameBoard(earlier.text, later.text))
      await addDraft({ ...earlier, mode: 'edit' });
    if (later === level) writes.push(records.set('level', id, level));
    mine.add(later.text);
  }
  return { added: writes.length, lasting: writes.every(Boolean) };
}

/** The drafts, each with its text in place of its file. */
async function wholeDrafts(saved: Saved): Promise<[string, Records['draft']][]> {
  const drafts: [string, Records['draft']][] = [];
  for (const [id, draft] of saved.records.all('draft')) {
    const input = (await inputOf(saved, draft)) ?? '';
    const text = typeof input === 'string' ? input : new TextDecoder().decode(input);
    drafts.push([id, { ...draft, text, file: undefined, size: undefined }]);
  }
  return drafts;
}

function section<K extends Portable>(
  file: Record<string, unknown>,
  kind: K,
): [string, Records[K]][] {
  const records = file[kind] ?? {};
  if (!isObject(records)) throw new BadFile('section', kind);
  return Object.entries(records).map(([id, record], index) => {
    if (!isRecord(kind, record)) throw new BadFile('entry', kind, index + 1);
    return [id, record];
  });
}
