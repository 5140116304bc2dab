import { type Entry, isRecord, KINDS, type Kind, type Records, VERSION } from './records.ts';
import type { StorageProblem } from './saved.ts';

const keyOf = (kind: Kind, id = ''): string => `tumblewall/${VERSION}/${kind}/${id}`;

/**
 * Records in `localStorage`. Each has its own key and is read afresh every time, so
 * tabs never write back a stale copy. Nothing here throws.
 */
export class RecordStore {
  /** Sends `change` soon after this tab or another has changed a record. */
  readonly changes = new EventTarget();
  readonly #storage: Storage | undefined;
  readonly #report: (problem: StorageProblem) => void;
  /** What the browser would not take. It lasts while the page is open, and can be exported. */
  readonly #unsaved = new Map<string, string>();
  /** For a key, that of the older version's record which it is to replace. */
  readonly #older = new Map<string, string>();
  /** Saving looks at a record several times a change. One whose text is the same is parsed once. */
  readonly #parsed = new Map<string, { text: string; record: unknown }>();
  #isTelling = false;

  /** Even asking for the storage throws, where it is blocked. */
  constructor(storage: () => Storage, report: (problem: StorageProblem) => void) {
    this.#report = report;
    try {
      storage().getItem(keyOf('last'));
      this.#storage = storage();
    } catch {
      report('blocked');
    }
  }

  get<K extends Kind>(kind: K, id: string): Records[K] | undefined {
    const record = this.read(keyOf(kind, id));
    if (isRecord(kind, record)) return record;
    this.setAside(keyOf(kind, id));
    return undefined;
  }

  /** All whose ids begin with `idStart`. */
  all<K extends Kind>(kind: K, idStart = ''): [id: string, record: Records[K]][] {
    return this.keys(keyOf(kind, idStart)).flatMap((key) => {
      const id = key.slice(keyOf(kind).length);
      const record = this.get(kind, id);
      return record ? [[id, record]] : [];
    });
  }

  /** Says whether the record will outlast the page. */
  set<K extends Kind>(kind: K, id: string, record: Records[K]): boolean {
    const key = keyOf(kind, id);
    this.hold(kind, id, record);
    const lasting = this.#write(key, this.#unsaved.get(key) as string);
    if (lasting) this.#settle(key);
    return lasting;
  }

  /** Keeps a record only while the page is open. */
  hold<K extends Kind>(kind: K, id: string, record: Records[K]): void {
    this.#unsaved.set(keyOf(kind, id), JSON.stringify(record));
    this.tell();
  }

  remove(kind: Kind, id: string): void {
    this.#storage?.removeItem(keyOf(kind, id));
    this.#settle(keyOf(kind, id));
    this.tell();
  }

  /** Replaces an older version's record, which stays for as long as the new one cannot be stored. */
  takeOver(oldKey: string, entry: Entry | undefined): void {
    if (entry) {
      this.#older.set(keyOf(entry[0], entry[1]), oldKey);
      this.set(entry[0], entry[1], entry[2]);
    } else this.#storage?.removeItem(oldKey);
  }

  /** Reports now what would otherwise be missed without a word. */
  inspect(): void {
    for (const kind of KINDS) this.all(kind);
    const isNewer = (key: string): boolean => Number(key.split('/')[1]) > VERSION;
    if (this.keys('tumblewall/').some(isNewer)) this.#report('newer');
  }

  keys(prefix: string): string[] {
    const all = new Set([...Object.keys(this.#storage ?? {}), ...this.#unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  read(key: string): unknown {
    const text = this.#unsaved.get(key) ?? this.#storage?.getItem(key);
    if (!text) this.#parsed.delete(key);
    else if (this.#parsed.get(key)?.text !== text)
      this.#parsed.set(key, { text, record: parseJson(text) });
    return this.#parsed.get(key)?.record;
  }

  /** Keeps a damaged record where no new one will overwrite it. */
  setAside(key: string): void {
    const text = this.#storage?.getItem(key);
    if (typeof text !== 'string') return;
    if (this.#write(`tumblewall/damaged/${Date.now()}/${key}`, text))
      this.#storage?.removeItem(key);
    this.#report('damaged');
  }

  tell(): void {
    if (this.#isTelling) return;
    this.#isTelling = true;
    queueMicrotask(() => {
      this.#isTelling = false;
      this.changes.dispatchEvent(new Event('change'));
    });
  }

  /** The storage has the last word on this key. */
  #settle(key: string): void {
    const older = this.#older.get(key);
    if (older) this.#storage?.removeItem(older);
    this.#older.delete(key);
    this.#parsed.delete(key);
    this.#unsaved.delete(key);
  }

  #write(key: string, text: string): boolean {
    try {
      if (!this.#storage) throw new Error('there is no storage');
      this.#storage.setItem(key, text);
      return true;
    } catch (thrown) {
      this.#report((thrown as Error).name === 'QuotaExceededError' ? 'full' : 'blocked');
      return false;
    }
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
