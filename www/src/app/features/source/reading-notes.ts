import { fill, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { Store } from '../../state/store.ts';

/** What the reader chose for this level, where the text could have meant something else. */
export function readingNotes(store: Store): HTMLElement {
  const root = h('div', { class: 'muted reading-notes', 'aria-live': 'polite' });
  store.watch(
    ({ reading: { levels }, document: { index } }) =>
      levels[index]?.notes.map(words.sentence).join('\n'),
    (notes) => {
      root.hidden = !notes;
      fill(root, ...(notes ? notes.split('\n') : []).map((note) => h('p', {}, note)));
    },
  );
  return root;
}
