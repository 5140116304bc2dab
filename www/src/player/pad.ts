import { ArrowDown, ArrowLeft, ArrowLeftRight, ArrowRight, ArrowUp } from 'lucide';
import type { Direction, Layout } from '#core';
import { canSplit } from '../paint/position.ts';
import { type Actions, commandButton } from '../ui/commands.ts';
import { h } from '../ui/dom.ts';
import type { Words } from '../words/words.ts';

const BUTTONS = [
  ['left', 'moveLeft', ArrowLeft],
  ['up', 'moveUp', ArrowUp],
  ['down', 'moveDown', ArrowDown],
  ['right', 'moveRight', ArrowRight],
  ['swap', 'swap', ArrowLeftRight],
] as const;

/** The buttons and actions that move the piece. */
export function pad(
  words: Words,
  layout: Layout,
  go: (move: Direction | 'swap') => void,
): { root: HTMLElement; actions: Actions } {
  const root = h('div', { class: 'pad' });
  const actions: Actions = {};
  for (const [move, command, icon] of BUTTONS) {
    if (move === 'swap' && !canSplit(layout)) continue;
    actions[command] = () => go(move);
    root.append(commandButton(words, command, actions, icon, { bare: true, class: move }));
  }
  return { root, actions };
}
