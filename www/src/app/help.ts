import { BookOpen, Keyboard } from 'lucide';
import { isTaken } from '../player/keys.ts';
import { SEARCH_KEYS } from '../player/search/keys.ts';
import { activeDialog, h } from '../ui/dom.ts';
import type { App } from './app.ts';
import { openDialog } from './dialog.ts';
import { EDITOR_KEYS } from './editor/keys.ts';

type Keys = [keys: string, action: string][];

const SECTIONS: Record<string, Keys> = {
  Watch: [
    ['Space', 'Play or pause'],
    ['← →', 'Step'],
    ['[ ]', 'Jump by a group of moves'],
    ['PgUp PgDn', 'Scrub'],
    ['Home End', 'Go to the start or the end'],
    ['< >', 'Slower or faster'],
    ['C', 'Copy the moves'],
  ],
  Play: [
    ['← ↑ ↓ →', 'Move (also W A S D)'],
    ['Space', 'Swap cubes'],
    ['Z Y', 'Undo and redo'],
    ['R', 'Restart'],
    ['H', 'Hint'],
    ['G', 'Solve from here'],
    ['M', 'Find the first mistake'],
    ['Enter', 'After a win: the next level'],
  ],
  Search: SEARCH_KEYS,
  Edit: EDITOR_KEYS,
  Anywhere: [
    ['Ctrl+Enter', 'Solve the text'],
    ['J', 'Copy the judge’s output'],
    ['+ − 0', 'Zoom in, out, or to fit'],
    ['F', 'Follow the piece'],
    ['I', 'Show the next switch’s bridges'],
    ['?', 'This sheet'],
  ],
};

export function mountHelp({ menu }: App): void {
  menu.addLink('Learn breadth-first search', BookOpen, 'tutorials/breadth-first-search.html');
  menu.addLink('Learn iterative deepening', BookOpen, 'tutorials/iterative-deepening.html');
  menu.add('Keys', Keyboard, openHelp);
  document.addEventListener('keydown', (event) => {
    if (event.key === '?' && !isTaken(event) && !activeDialog()) openHelp();
  });
}

function openHelp(): void {
  const row = ([keys, action]: Keys[number]): HTMLElement[] => [
    h('dt', {}, ...keys.split(' ').map((key) => h('kbd', {}, key))),
    h('dd', {}, action),
  ];
  const sections = Object.entries(SECTIONS).map(([name, keys]) =>
    h('section', {}, h('h3', {}, name), h('dl', {}, ...keys.flatMap(row))),
  );
  const all = h(
    'div',
    { class: 'key-sections', tabindex: 0, role: 'group', 'aria-label': 'Keys by mode' },
    ...sections,
  );
  openDialog('Keys', 'keys', all);
}
