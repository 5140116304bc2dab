// The page's one listener to keys.

import { isClickedButton, isTaken, keyName } from '../../player/keys.ts';
import { type Actions, actionFor } from '../../ui/commands.ts';
import { activeDialog } from '../../ui/dom.ts';
import type { App } from '../app.ts';
import { isFollowing } from '../state/selectors.ts';

export function mountKeyboard(app: App): void {
  const { signal } = app;
  const press = (event: KeyboardEvent): void => {
    const key = keyName(event);
    const isCovered = activeDialog() ?? document.querySelector(':popover-open');
    const action = key && !isCovered && !event.defaultPrevented && chooseAction(app, key, event);
    if (!action) return;
    event.preventDefault();
    action();
  };
  document.addEventListener('keydown', press, { signal });

  // A clicked button would take Space and Enter from the board. Tab still goes on from it.
  const releaseFocus = (event: MouseEvent): void => {
    const focused = document.activeElement;
    if (isClickedButton(event, focused) && !activeDialog()) focused.blur();
  };
  document.addEventListener('click', releaseFocus, { capture: true, signal });
}

function chooseAction(app: App, key: string, event: KeyboardEvent): (() => void) | undefined {
  const { store, player, commands, editorKeys } = app;
  if (isTaken(event)) return actionFor(whileTyping(commands, event.target), key);
  if (isFollowing(store.state)) return actionFor({ ...commands, ...app.followActions }, key);
  const own = store.state.mode === 'edit' ? editorKeys?.(key, event) : player.actionFor(key);
  return own ?? actionFor(commands, key);
}

/** A field that edits the document shares the document's undo, and any other keeps its own. */
function whileTyping({ solve, undo, redo }: Actions, field: EventTarget | null): Actions {
  const editsDocument = field instanceof Element && field.matches('[data-edits-document]');
  return editsDocument ? { solve, undo, redo } : { solve };
}
