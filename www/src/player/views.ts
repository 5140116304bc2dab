import { PlayView } from './play-view.ts';
import { SearchView } from './search/search-view.ts';
import type { Mode, Session, View } from './view.ts';
import { WatchView } from './watch-view.ts';

export const VIEWS: Record<Mode, (session: Session) => View> = {
  watch: (session) => new WatchView(session),
  play: (session) => new PlayView(session),
  search: (session) => new SearchView(session),
};
