// Every command, for its keys, its buttons and the help sheet. The catalogues have their labels.

import type { IconNode } from 'lucide';
import { type ButtonOptions, button } from './dom.ts';

export const GROUPS = ['watch', 'play', 'follow', 'search', 'edit', 'pack', 'anywhere'] as const;
type Group = (typeof GROUPS)[number];

export interface Command {
  /** As `keyName` gives them. The first is the one that is shown. */
  keys: string[];
  /** Where the help sheet lists it. */
  groups: Group[];
}

const command = (groups: Group[], ...keys: string[]): Command => ({ keys, groups });
const TIMED: Group[] = ['watch', 'search'];

export const COMMANDS = {
  playOrPause: command(TIMED, ' ', 'k'),
  stepBack: command(TIMED, 'ArrowLeft'),
  stepForward: command(TIMED, 'ArrowRight'),
  groupBack: command(['watch'], '['),
  groupForward: command(['watch'], ']'),
  leapBack: command(TIMED, 'PageUp'),
  leapForward: command(TIMED, 'PageDown'),
  toStart: command(TIMED, 'Home'),
  toEnd: command(TIMED, 'End'),
  slower: command(TIMED, '<'),
  faster: command(TIMED, '>'),
  copyMoves: command(['watch'], 'c'),

  moveLeft: command(['play'], 'ArrowLeft', 'a'),
  moveUp: command(['play'], 'ArrowUp', 'w'),
  moveDown: command(['play'], 'ArrowDown', 's'),
  moveRight: command(['play'], 'ArrowRight', 'd'),
  swap: command(['play'], ' ', 'x'),
  undoMove: command(['play'], 'z', 'u', 'Backspace', 'Mod+z'),
  redoMove: command(['play'], 'y', 'Mod+y', 'Mod+Shift+z'),
  restart: command(['play'], 'r'),
  hint: command(['play'], 'h'),
  finish: command(['play'], 'g'),
  firstMistake: command(['play'], 'm'),
  nextLevel: command(['play'], 'Enter'),

  nextStep: command(['follow'], ' ', 'ArrowRight', 'ArrowDown', 'Enter'),
  previousStep: command(['follow'], 'ArrowLeft', 'ArrowUp', 'Backspace'),

  layerBack: command(['search'], 'ArrowUp'),
  layerForward: command(['search'], 'ArrowDown'),
  /** Its action is told the key. So are those of `cursor`, `wall` and `verb`. */
  point: command(['search'], 'w', 'a', 's', 'd'),
  pointNext: command(['search'], 'n'),
  changeHere: command([], 'e'),
  labels: command(['search'], 'l'),
  visited: command(['search'], 'v'),
  compare: command(['search'], 't'),

  cursor: command(['edit'], 'ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'),
  useTool: command(['edit'], ' ', 'Enter'),
  wall: command(['edit'], 'w', 'a', 's', 'd'),
  verb: command(['edit'], '1', '2', '3'),
  endWiring: command(['edit'], 'Escape'),
  rectangle: command(['edit'], 'r'),
  route: command(['edit'], 'p'),
  unneeded: command(['edit'], 'u'),
  harder: command(['edit'], 'm'),

  levelAbove: command(['pack'], 'ArrowUp'),
  levelBelow: command(['pack'], 'ArrowDown'),
  moveEarlier: command(['pack'], 'Mod+ArrowUp'),
  moveLater: command(['pack'], 'Mod+ArrowDown'),
  retitle: command(['pack'], 'F2', 'Enter'),
  duplicate: command(['pack'], 'd'),
  remove: command(['pack'], 'Delete', 'Backspace'),

  solve: command(['anywhere'], 'Mod+Enter'),
  undo: command(['anywhere'], 'Mod+z'),
  redo: command(['anywhere'], 'Mod+Shift+z', 'Mod+y'),
  copyOutput: command(['anywhere'], 'j'),
  zoomIn: command(['anywhere'], '+', '='),
  zoomOut: command(['anywhere'], '-'),
  fit: command(['anywhere'], '0'),
  follow: command(['anywhere'], 'f'),
  nextWire: command(['anywhere'], 'i'),
  pick: command([], 'Enter'),
  stopPicking: command([], 'Escape'),
  debug: command([]),
  help: command(['anywhere'], '?'),
};

export type CommandName = keyof typeof COMMANDS;

/** What a part of the page does for the commands that it takes. A button gives no key. */
export type Actions = Partial<Record<CommandName, (key?: string) => void>>;

const KEY_LABELS: Record<string, string> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowRight: '→',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
  '-': '−',
};

/** A key as people know it. */
export function keyLabel(key: string): string {
  return (
    KEY_LABELS[key] ??
    key
      .replace('Mod', 'Ctrl')
      .replace(/Arrow\w+/, keyLabel)
      .replace(/\b[a-z]$/, (letter) => letter.toUpperCase())
  );
}

export function shownKey(name: CommandName): string {
  return keyLabel(COMMANDS[name].keys[0] ?? '');
}

/** Of the commands that have actions, the first in the table with this key. */
export function actionFor(actions: Actions, key: string): (() => void) | undefined {
  const names = Object.keys(COMMANDS) as CommandName[];
  const name = names.find((each) => actions[each] && COMMANDS[each].keys.includes(key));
  return name && (() => actions[name]?.(key));
}

/** A command's button, with its label and its key. */
export function commandButton<Name extends CommandName>(
  words: { commands: Record<NoInfer<Name>, string> },
  name: Name,
  actions: Actions,
  icon?: IconNode,
  options: Omit<ButtonOptions, 'key' | 'icon'> = {},
): HTMLButtonElement {
  return button(words.commands[name], () => actions[name]?.(), {
    ...options,
    icon,
    key: shownKey(name),
  });
}
