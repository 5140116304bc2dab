// The places where a browser keeps things.

import { createStore, del, get, set } from 'idb-keyval';
import { words } from '../../words/page.ts';
import { toast } from '../widgets/toast.ts';
import { emptyOldFromBin } from './documents.ts';
import { RecordStore } from './record-store.ts';
import type { Files, Saved, StorageProblem } from './saved.ts';
import { migrate } from './version-1.ts';

/** These are about one document each. The others are told once. */
const REPEATED: StorageProblem[] = ['fileRefused', 'outputsRefused', 'gone', 'clashed'];

export function browserStorage(): Saved {
  const told = new Set<StorageProblem>();
  const report = (problem: StorageProblem): void => {
    if (!told.has(problem) || REPEATED.includes(problem)) toast(words.saving.problems[problem]);
    told.add(problem);
  };
  const records = new RecordStore(() => localStorage, report);
  const saved = { records, files: indexedFiles(), report };
  void migrate(saved);
  records.inspect();
  emptyOldFromBin(saved);
  addEventListener('storage', () => records.tell());
  return saved;
}

/** Files in IndexedDB. What the browser will not take lasts while the page is open, and can be exported. */
function indexedFiles(): Files {
  const unsaved = new Map<string, string | Uint8Array>();
  const table = createStore('tumblewall-files', 'files');
  /** Where there is no IndexedDB at all, the library throws at once. */
  const attempt = <Result>(work: () => Promise<Result>): Promise<Result | undefined> =>
    Promise.resolve()
      .then(work)
      .catch(() => undefined);
  return {
    async put(key, input) {
      // The browser asks before the page is left, for as long as that would lose this file.
      const ask = (event: Event): void => event.preventDefault();
      addEventListener('beforeunload', ask);
      const isStored = await attempt(() => set(key, input, table).then(() => true));
      removeEventListener('beforeunload', ask);
      if (!isStored) unsaved.set(key, input);
      return isStored ?? false;
    },
    get: async (key) => unsaved.get(key) ?? attempt(() => get(key, table)),
    remove: async (key) => (unsaved.delete(key) ? undefined : attempt(() => del(key, table))),
  };
}

let answer: Promise<boolean> | undefined;

/** Whether the browser agrees not to erase the storage. It is asked once a visit: Firefox asks the user. */
export function askForPersistence(): Promise<boolean> {
  // A page on plain HTTP has no `navigator.storage`.
  answer ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return answer;
}

/** Where it is blocked or full, a reload only forgets more. */
export function withTabStorage(work: (storage: Storage) => void): void {
  try {
    work(sessionStorage);
  } catch {
    // The address still says what to open.
  }
}
