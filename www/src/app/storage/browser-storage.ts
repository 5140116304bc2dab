import { words } from '../../words/page.ts';
import { toast } from '../widgets/toast.ts';
import { emptyOldFromBin } from './documents.ts';
import { indexedFiles } from './indexed-files.ts';
import { RecordStore } from './record-store.ts';
import type { Saved, Trouble } from './saved.ts';
import { migrate } from './version-1.ts';

/** These are about one document each. The others are told once. */
const REPEATED: Trouble[] = ['fileRefused', 'outputsRefused', 'gone', 'clashed'];

export function browserStorage(): Saved {
  const told = new Set<Trouble>();
  const report = (trouble: Trouble): void => {
    if (!told.has(trouble) || REPEATED.includes(trouble)) toast(words.saving.troubles[trouble]);
    told.add(trouble);
  };
  const records = new RecordStore(() => localStorage, report);
  const saved = { records, files: indexedFiles(), report };
  migrate(records);
  records.inspect();
  emptyOldFromBin(saved);
  addEventListener('storage', () => records.tell());
  return saved;
}
