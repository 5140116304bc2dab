import { isRecord, KINDS, type Kind, type Records, VERSION } from './records.ts';
import type { Trouble } from './saved.ts';

const PREFIX = `tumblewall/${VERSION}/`;

/**
 * Records in `localStorage`. Each has its own key and is read afresh every time, so
 * tabs never write back a stale copy. Nothing here throws.
 */
export class RecordStore {
  readonly #storage: Storage | undefined;
  readonly #report: (trouble: Trouble) => void;
  /** What the browser would not take. It lasts while the page is open, and can be exported. */
  readonly #unsaved = new Map<string, string>();

  /** Even asking for the storage throws, where it is blocked. */
  constructor(storage: () => Storage, report: (trouble: Trouble) => void) {
    this.#report = report;
    try {
      storage().getItem(PREFIX);
      this.#storage = storage();
    } catch {
      report('blocked');
    }
  }

  get<K extends Kind>(kind: K, id: string): Records[K] | undefined {
    const key = `${PREFIX}${kind}/${id}`;
    const text = this.#unsaved.get(key) ?? this.#storage?.getItem(key);
    if (typeof text !== 'string') return undefined;
    const record = parseJson(text);
    if (isRecord(kind, record)) return record;
    this.#setAside(key, text);
    return undefined;
  }

  /** All whose ids begin with `idStart`. */
  all<K extends Kind>(kind: K, idStart = ''): [id: string, record: Records[K]][] {
    const prefix = `${PREFIX}${kind}/`;
    return this.#keys().flatMap((key) => {
      const id = key.slice(prefix.length);
      const record = key.startsWith(prefix + idStart) && this.get(kind, id);
      return record ? [[id, record]] : [];
    });
  }

  /** Says whether the record will outlast the page. */
  set<K extends Kind>(kind: K, id: string, record: Records[K]): boolean {
    const key = `${PREFIX}${kind}/${id}`;
    const text = JSON.stringify(record);
    const saved = this.#write(key, text);
    if (saved) this.#unsaved.delete(key);
    else this.#unsaved.set(key, text);
    return saved;
  }

  /** Keeps a record only while the page is open. */
  hold<K extends Kind>(kind: K, id: string, record: Records[K]): void {
    this.#unsaved.set(`${PREFIX}${kind}/${id}`, JSON.stringify(record));
  }

  remove(kind: Kind, id: string): void {
    const key = `${PREFIX}${kind}/${id}`;
    this.#unsaved.delete(key);
    this.#storage?.removeItem(key);
  }

  /** Reports now what would otherwise be missed without a word. */
  inspect(): void {
    for (const kind of KINDS) this.all(kind);
    const isNewer = (key: string): boolean =>
      Number(/^tumblewall\/(\d+)\//.exec(key)?.[1]) > VERSION;
    if (this.#keys().some(isNewer)) this.#report('newer');
  }

  #keys(): string[] {
    return [...new Set([...Object.keys(this.#storage ?? {}), ...this.#unsaved.keys()])];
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

  /** Keeps a damaged record where no new one will overwrite it. */
  #setAside(key: string, text: string): void {
    if (this.#write(`tumblewall/damaged/${Date.now()}/${key}`, text))
      this.#storage?.removeItem(key);
    this.#report('damaged');
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
