import { formats } from '#core';
import { loadCore } from '../../../engine/wasm.ts';
import { h, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { isAsked } from '../../state/legend.ts';
import { chosenLevel } from '../../state/selectors.ts';
import type { Store } from '../../state/store.ts';

/** No format has this name. */
const BY_LEGEND = '=';

/** Says which format was detected, and lets the user choose another. */
export function formatChoice(store: Store): HTMLElement {
  const detected = h('option', { value: '' }, words.source.detect);
  const select = h(
    'select',
    { class: 'select quiet', 'aria-label': words.source.format },
    detected,
  );
  const addFormats = (): void => {
    for (const { name, description } of formats()) {
      select.append(
        h(
          'option',
          { value: name, title: words.phrase(description) },
          words.source.readAs({ format: name }),
        ),
      );
    }
    select.append(h('option', { value: BY_LEGEND }, words.source.byLegend));
  };
  // Where the wasm cannot run, the board says so.
  loadCore().then(addFormats, () => undefined);
  select.addEventListener('change', () =>
    store.dispatch(
      select.value === BY_LEGEND
        ? { type: 'legendDrafted' }
        : { type: 'formatChosen', from: select.value || undefined },
    ),
  );
  store.subscribe((state) => {
    if (state.unread) return;
    const from = state.document.legend || isAsked(state) ? BY_LEGEND : (state.document.from ?? '');
    const format = !from && chosenLevel(state)?.format;
    setText(detected, format ? words.source.detected({ format }) : words.source.detect);
    if (select.value !== from) select.value = from;
  });
  return select;
}
