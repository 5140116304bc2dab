import { onTyped } from '../../../ui/dom.ts';
import type { Store } from '../../state/store.ts';
import { viewOf } from '../../state/view.ts';

/** Typing with no longer pause than this is one step to undo. */
const RUN_PAUSE_MS = 1000;

/** Tells the store of each edit in the text box. */
export function sendEdits(area: HTMLTextAreaElement, store: Store): void {
  /** Whether the edit under way replaces all of the text. One edit may bring several events. */
  let edit = { replacesAll: false, events: 0 };
  let run = { began: 0, last: -Infinity };
  const isAllSelected = (): boolean =>
    area.selectionEnd - area.selectionStart === area.value.length;
  const beginEdit = (): void => {
    edit = { replacesAll: isAllSelected(), events: 0 };
  };

  area.addEventListener('compositionstart', beginEdit);
  area.addEventListener('beforeinput', (event) => {
    if (event.isComposing) return;
    beginEdit();
    // The box's own history knows only what was typed, and would mix up documents.
    const type = ({ historyUndo: 'undone', historyRedo: 'redone' } as const)[event.inputType];
    if (!type) return;
    event.preventDefault();
    store.dispatch({ type });
  });

  onTyped(area, ({ timeStamp }) => {
    const { value: text, selectionStart } = area;
    run = { began: timeStamp - run.last > RUN_PAUSE_MS ? timeStamp : run.began, last: timeStamp };
    const overAll = edit.replacesAll && edit.events++ === 0;
    const caretLine = edit.replacesAll
      ? undefined
      : text.slice(0, selectionStart).split('\n').length;
    if (viewOf(store.state) === 'home') holdInPlace(area);
    store.dispatch({ type: 'typed', text, overAll, run: `typing ${run.began}`, caretLine });
  });

  area.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!text.trim() || !isAllSelected()) return;
    event.preventDefault();
    store.dispatch({ type: 'pasted', text });
    area.setSelectionRange(area.value.length, area.value.length);
  });
}

/** Scrolls with the box through the next change of layout: a phone's first screen has its own. */
function holdInPlace(area: HTMLElement): void {
  const { top } = area.getBoundingClientRect();
  requestAnimationFrame(() => scrollBy(0, area.getBoundingClientRect().top - top));
}
