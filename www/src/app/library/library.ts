import { Bookmark, LayoutGrid } from 'lucide';
import { button } from '../../ui/dom.ts';
import type { App } from '../app.ts';
import { keepDrafts, openDraft } from './drafts.ts';
import { openGallery } from './gallery/gallery.ts';
import { saveShownLevel } from './my-levels.ts';
import { offerNextLevel } from './next-level.ts';
import { keepProgress } from './progress.ts';
import { saved } from './saved/stores.ts';

/** Levels to play, and all that is kept between visits. */
export function mountLibrary(app: App): void {
  app.actions.append(button('Levels', () => openGallery(app), { icon: LayoutGrid }));
  app.menu.add('Save to My levels', Bookmark, () => saveShownLevel(app.workspace));
  saved().inspect();
  keepDrafts(app.workspace);
  keepProgress(app);
  offerNextLevel(app);
}

/** Reopens what was open at the last visit, and says whether there was anything. */
export function resume({ workspace }: App): boolean {
  const last = saved().get('last', 'open');
  if (!last) return false;
  if ('draft' in last) {
    const draft = saved().get('draft', last.draft);
    if (draft) void openDraft(workspace, draft, 'history');
    return draft !== undefined;
  }
  const { text, name, index } = last;
  void workspace.open({ input: text, name }, { mode: 'play', index, by: 'history' });
  return true;
}
