import { Layers } from 'lucide';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import type { Start } from '../../state/state.ts';
import { openMaker } from './maker.ts';

/** It outlasts a mounting, so that a change of language does not open the list again. */
let listed: Start | undefined;

/** The way to make a pack, and the list of levels that a pack's link opens on. */
export function mountPacks(app: App): void {
  app.menu.add(words.pack.make, Layers, () => openMaker(app, 'new'));
  app.store.watch(
    ({ start }) => start,
    (start) => {
      if (!start.listsLevels || start === listed) return;
      listed = start;
      // The effects must first see the pack, so that the list's entry in the history comes after its own.
      queueMicrotask(() => app.open.levels());
    },
  );
}
