import { LocateFixed, Maximize, Minus, Plus } from 'lucide';
import type { Viewport } from '../board/viewport.ts';
import { type Actions, commandButton } from '../ui/commands.ts';
import { enable, h, setPressed } from '../ui/dom.ts';
import type { Words } from '../words/words.ts';

const STEP = 1.6;
const BARE = { bare: true };

/** Zoom, fit and follow, shown where a board is large enough to need them. */
export function zoomBar(
  words: Words,
  viewport: Viewport,
): { root: HTMLElement; actions: Actions; update(): void } {
  const actions: Actions = {
    zoomIn: () => viewport.zoomBy(STEP),
    zoomOut: () => viewport.zoomBy(1 / STEP),
    fit: () => viewport.fit(),
    follow: () => {
      viewport.following = !viewport.following;
    },
  };
  const zoomIn = commandButton(words, 'zoomIn', actions, Plus, BARE);
  const zoomOut = commandButton(words, 'zoomOut', actions, Minus, BARE);
  const fit = commandButton(words, 'fit', actions, Maximize, BARE);
  const follow = commandButton(words, 'follow', actions, LocateFixed, { ...BARE, class: 'follow' });
  const root = h('div', { class: 'zoom', hidden: true }, zoomIn, zoomOut, fit, follow);
  const update = (): void => {
    root.hidden = !viewport.zoomable && !viewport.zoomed;
    enable(fit, viewport.zoomed);
    setPressed(follow, viewport.following);
  };
  return { root, actions, update };
}
