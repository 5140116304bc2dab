import { Bookmark, LayoutGrid } from 'lucide';
import { button } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { openGallery } from './gallery.ts';
import { saveAndTell } from './save-level.ts';

/** The ways to a level to play, and to the user's own. */
export function mountLibrary(app: App): void {
  app.actions.append(button(words.gallery.title, () => openGallery(app), { icon: LayoutGrid }));
  app.menu.add(words.gallery.save, Bookmark, () => void saveAndTell(app));
}
