import { toast } from '../toast.ts';
import type { Workspace } from '../workspace.ts';
import { newId } from './saved/records.ts';
import { saved } from './saved/stores.ts';

/** Adds the shown level to "My levels", and says what became of it. */
export function saveShownLevel({ levels, index }: Workspace): void {
  const level = levels[index];
  if (!level) {
    toast('Only a finished level can be saved. What you have so far is kept as a draft.');
    return;
  }
  const mine = saved().all('level');
  const id = mine.find(([, { text }]) => text === level.text)?.[0] ?? newId();
  const lasting = saved().set('level', id, { text: level.text, time: Date.now() });
  toast(
    lasting
      ? `Saved “${level.title ?? 'Untitled'}” in My levels.`
      : 'The browser’s storage is full or blocked. The level is in My levels until you close the page: export it.',
  );
}
