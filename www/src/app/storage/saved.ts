import type { RecordStore } from './record-store.ts';

export type StorageProblem =
  'blocked' | 'full' | 'damaged' | 'newer' | 'fileRefused' | 'outputsRefused' | 'gone' | 'clashed';

/** Texts that are too large for a record. Nothing here rejects. */
export interface Files {
  /** Says whether the file will outlast the page. */
  put(key: string, input: string | Uint8Array): Promise<boolean>;
  get(key: string): Promise<string | Uint8Array | undefined>;
  remove(key: string): Promise<void>;
}

/** What is kept between visits, and shared by all tabs. */
export interface Saved {
  records: RecordStore;
  files: Files;
  report(problem: StorageProblem): void;
}
