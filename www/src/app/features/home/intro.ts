import { h, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';

import { shownIn } from '../../state/view.ts';

/** Above the board: what the site is for, or on a phone the goal of the game. */
export function intro({ store }: App): HTMLElement {
  const welcome = h(
    'div',
    { class: 'welcome' },
    h('h2', {}, words.home.headline),
    h('p', {}, words.home.pitch),
  );
  const goal = h('p', { class: 'goal' });
  store.watch(
    ({ shown }) => shown?.level.puzzle,
    (puzzle) => setText(goal, puzzle ? words.kinds[puzzle].goal : ''),
  );
  const parts = [shownIn(store, ['home'], welcome), shownIn(store, ['play'], goal)];
  return h('section', { class: 'intro', 'aria-label': words.home.introduction }, ...parts);
}
