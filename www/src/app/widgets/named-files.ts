// What files of levels and a class's files share.

import { run } from '../../engine/run.ts';
import { reencodeFile } from '../jobs/reading.ts';

/** With numbers by their values, so that 2 comes before 10. */
export function inNameOrder<Named extends { name: string }>(files: Iterable<Named>): Named[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...files].sort((a, b) => compare(a.name, b.name));
}

/** In UTF-8, whatever it was saved in. */
export async function withBytes(file: File): Promise<{ name: string; bytes: Uint8Array }> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const languages = [document.documentElement.lang, ...navigator.languages];
  const locale = languages.find((each) => each.startsWith('zh')) ?? '';
  const here = bytes.length < 20_000;
  return { name: file.name, bytes: await run(reencodeFile, { bytes, locale }, { here }) };
}
