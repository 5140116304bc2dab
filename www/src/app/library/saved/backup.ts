// All saved work as one file, and back.

import { isBetter, isObject, isRecord, newId, type Records, VERSION } from './records.ts';
import { parseJson, type Store } from './store.ts';

const FORMAT = 'tumblewall-saved-work';
const PORTABLE = ['best', 'game', 'draft', 'level'] as const;

type Portable = (typeof PORTABLE)[number];

export function exportWork(store: Store): string {
  const sections = PORTABLE.map((kind) => [kind, Object.fromEntries(store.all(kind))]);
  const file = { format: FORMAT, version: VERSION, ...Object.fromEntries(sections) };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

/**
 * Adds what is new or better, and replaces nothing else. A file with any fault adds nothing, and
 * throws the end of a sentence about it.
 */
export function importWork(store: Store, text: string): { added: number; lasting: boolean } {
  const file = parseJson(text);
  if (!isObject(file) || file.format !== FORMAT || typeof file.version !== 'number') {
    const isCut = file === undefined && text.includes(FORMAT);
    throw new Error(
      isCut ? 'is damaged or cut short' : 'is not an export of Tumblewall’s saved work',
    );
  }
  if (file.version > VERSION) throw new Error('is from a newer Tumblewall');
  const scores = section(file, 'best');
  const games = section(file, 'game');
  const texts = { draft: section(file, 'draft'), level: section(file, 'level') };

  const writes: boolean[] = [];
  for (const [id, score] of scores) {
    if (isBetter(score, store.get('best', id))) writes.push(store.set('best', id, score));
  }
  for (const [id, game] of games) {
    if (!store.get('game', id)) writes.push(store.set('game', id, game));
  }
  for (const kind of ['draft', 'level'] as const) {
    const known = new Set(store.all(kind).map(([, record]) => record.text));
    for (const [, record] of texts[kind]) {
      if (!known.has(record.text)) writes.push(store.set(kind, newId(), record));
      known.add(record.text);
    }
  }
  return { added: writes.length, lasting: writes.every(Boolean) };
}

function section<K extends Portable>(
  file: Record<string, unknown>,
  kind: K,
): [string, Records[K]][] {
  const records = file[kind] ?? {};
  if (!isObject(records)) throw new Error(`is damaged at “${kind}”`);
  return Object.entries(records).map(([id, record], index) => {
    if (!isRecord(kind, record)) throw new Error(`is damaged at entry ${index + 1} of “${kind}”`);
    return [id, record];
  });
}
