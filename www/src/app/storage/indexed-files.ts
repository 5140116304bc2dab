import { createStore, del, get, set } from 'idb-keyval';
import type { Files } from './saved.ts';

/** Files in IndexedDB. What the browser will not take lasts while the page is open, and can be exported. */
export function indexedFiles(): Files {
  const unsaved = new Map<string, string | Uint8Array>();
  const table = createStore('tumblewall-files', 'files');
  /** Where there is no IndexedDB at all, the library throws at once. */
  const attempt = <Result>(work: () => Promise<Result>): Promise<Result | undefined> =>
    Promise.resolve()
      .then(work)
      .catch(() => undefined);
  return {
    async put(key, input) {
      const isStored = await attempt(() => set(key, input, table).then(() => true));
      if (!isStored) unsaved.set(key, input);
      return isStored ?? false;
    },
    get: async (key) => unsaved.get(key) ?? attempt(() => get(key, table)),
    remove: async (key) => (unsaved.delete(key) ? undefined : attempt(() => del(key, table))),
  };
}
