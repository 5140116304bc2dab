import { words } from '../../words/page.ts';
import { toast } from '../widgets/toast.ts';
import { IndexedFiles } from './indexed-files.ts';
import { RecordStore } from './record-store.ts';
import type { Saved, Trouble } from './saved.ts';

/** These are about one document each. The others are told once. */
const REPEATED: Trouble[] = ['fileRefused', 'gone'];

export function browserStorage(): Saved {
  const told = new Set<Trouble>();
  const report = (trouble: Trouble): void => {
    if (!told.has(trouble) || REPEATED.includes(trouble)) toast(words.saving.troubles[trouble]);
    told.add(trouble);
  };
  const records = new RecordStore(() => localStorage, report);
  records.inspect();
  return { records, files: new IndexedFiles(), report };
}
