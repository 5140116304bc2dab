// The packs that were opened. Each is the latest record of an opened document that has its id.

import type { Content } from '../state/document.ts';
import { inputOf } from './documents.ts';
import type { Saved } from './saved.ts';

/** The latest first. */
export async function openedPacks(saved: Saved): Promise<Content[]> {
  const all = saved.records.all('opened').sort(([, a], [, b]) => b.time - a.time);
  const packs = new Map<string, Content>();
  for (const [, record] of all) {
    const { pack, name } = record;
    const input = pack && !packs.has(pack) && (await inputOf(saved, record));
    if (pack && input) packs.set(pack, { input, pack, name });
  }
  return [...packs.values()];
}

/** Its scores stay. Gives a way to undo this, which lasts until `closed` is aborted. */
export function forgetPack(
  { records, files }: Saved,
  pack: string,
  closed: AbortSignal,
): () => void {
  const copies = records.all('opened').filter(([, record]) => record.pack === pack);
  for (const [id, { file }] of copies) {
    records.remove('opened', id);
    closed.addEventListener(
      'abort',
      () => file && !records.get('opened', id) && files.remove(file),
    );
  }
  return () => {
    for (const [id, record] of copies) records.set('opened', id, record);
  };
}
