// What files of levels and a class's files share.

import { run } from '../../engine/run.ts';
import { reencodeFile } from '../jobs/reading.ts';

/** With numbers by their values, so that 2 comes before 10. */
export function inNameOrder<Named extends { name: string }>(files: Iterable<Named>): Named[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...files].sort((a, b) => compare(a.name, b.name));
}

/** Those in a folder too, each named by its path. It must be called during the drop. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter((entry) => !!entry);
  const given = [...files];
  if (!entries.some(({ isDirectory }) => isDirectory)) return given;
  // A folder that cannot be listed goes on as a file that cannot be read.
  return (await Promise.all(entries.map(filesAt)).catch(() => given)).flat();
}

async function filesAt(entry: FileSystemEntry): Promise<File[]> {
  const path = entry.fullPath.slice(1);
  if (isHidden(path)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((give, fail) =>
      (entry as FileSystemFileEntry).file(give, fail),
    );
    return [renamed(file, path)];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder's entries come some at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((give, fail) =>
      reader.readEntries(give, fail),
    );
    if (some.length === 0) return files;
    files.push(...(await Promise.all(some.map(filesAt))).flat());
  }
}

/** Those of a folder that was chosen, as if it had been dropped. */
export function namedByPath(files: File[]): File[] {
  const named = files.map((file) => renamed(file, file.webkitRelativePath));
  return named.filter(({ name }) => !isHidden(name));
}

function renamed(file: File, name: string): File {
  return new File([file], name, { lastModified: file.lastModified });
}

function isHidden(path: string): boolean {
  return /(^|\/)(\.|__MACOSX|__pycache__)/.test(path);
}

/** The hint by which the core tells a file's encoding. */
export function localeOfFiles(): string {
  const languages = [document.documentElement.lang, ...navigator.languages];
  return languages.find((each) => each.startsWith('zh')) ?? '';
}

/** In UTF-8, whatever it was saved in. */
export async function withBytes(file: File): Promise<{ name: string; bytes: Uint8Array }> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [locale, here] = [localeOfFiles(), bytes.length < 20_000];
  return { name: file.name, bytes: await run(reencodeFile, { bytes, locale }, { here }) };
}
