import type { Files } from './saved.ts';

const [DATABASE, TABLE] = ['tumblewall-files', 'files'];

/** Files in IndexedDB, which is opened on first need. */
export class IndexedFiles implements Files {
  #database: Promise<IDBDatabase> | undefined;
  /** What the browser would not take. It lasts while the page is open, and can be exported. */
  readonly #unsaved = new Map<string, string | Uint8Array>();

  async put(key: string, input: string | Uint8Array): Promise<boolean> {
    try {
      await this.#transact('readwrite', (table) => table.put(input, key));
      return true;
    } catch {
      this.#unsaved.set(key, input);
      return false;
    }
  }

  async get(key: string): Promise<string | Uint8Array | undefined> {
    const held = this.#unsaved.get(key);
    return held ?? this.#transact('readonly', (table) => table.get(key)).catch(() => undefined);
  }

  async remove(key: string): Promise<void> {
    if (this.#unsaved.delete(key)) return;
    await this.#transact('readwrite', (table) => table.delete(key)).catch(() => undefined);
  }

  /** Waits for the whole transaction, because a full disk refuses only at its end. */
  async #transact<Result>(
    mode: IDBTransactionMode,
    ask: (table: IDBObjectStore) => IDBRequest<Result>,
  ): Promise<Result> {
    this.#database ??= this.#open();
    const transaction = (await this.#database).transaction(TABLE, mode);
    const request = ask(transaction.objectStore(TABLE));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  #open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(DATABASE, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => {
          database.close();
          this.#database = undefined;
        };
        resolve(database);
      };
    });
  }
}
