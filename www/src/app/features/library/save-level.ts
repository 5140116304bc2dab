import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { chosenLevel } from '../../state/selectors.ts';
import { shownTitle } from '../../state/titles.ts';
import { saveChosenLevel } from '../../storage/levels.ts';
import { askForPersistence } from '../../storage/persistence.ts';
import { toast } from '../../widgets/toast.ts';

let advised = false;

/** Saves the chosen level and says so, with advice the first time if it may not last. */
export async function saveAndTell({ store, saved }: App): Promise<void> {
  const outcome = saveChosenLevel(store, saved);
  if (outcome === 'unfinished' || outcome === 'notStored') return toast(words.saving[outcome]);
  const title = shownTitle(chosenLevel(store.state)) ?? words.common.untitled;
  const message = words.saving[outcome]({ title });
  toast(message);
  if (advised || (await askForPersistence())) return;
  advised = true;
  toast(words.sentences({ each: [message, words.saving.mayBeErasedWhere] }));
}
