import { BookOpen, Keyboard } from 'lucide';
import { PUZZLE_NAMES, PUZZLES } from '../../puzzles/registry.ts';
import { COMMANDS, type Command, type CommandName, GROUPS, keyLabel } from '../../ui/commands.ts';
import { h } from '../../ui/dom.ts';
import { words } from '../../words/page.ts';
import { tutorialPage } from '../address.ts';
import type { App } from '../app.ts';
import { openDialog } from '../widgets/dialog.ts';

const TOOLS_IN_A_ROW = 3;

type Line = Command & { label: string };

export function mountHelp({ menu, commands }: App): void {
  menu.addLink(words.help.breadthFirst, BookOpen, tutorialPage('breadth-first-search'));
  menu.addLink(words.help.deepening, BookOpen, tutorialPage('iterative-deepening'));
  menu.add(words.commands.help, Keyboard, openHelp);
  commands.help = openHelp;
}

function openHelp(): void {
  const names = Object.keys(COMMANDS) as CommandName[];
  const all = [
    ...names.map((name) => ({ ...COMMANDS[name], label: words.commands[name] })),
    ...toolKeys(),
  ];
  const sections = GROUPS.map((group) => {
    const rows = all.filter(({ groups }) => groups.includes(group)).flatMap(row);
    return h('section', {}, h('h3', {}, words.help.groups[group]), h('dl', {}, ...rows));
  });
  const attributes = {
    class: 'key-sections',
    tabindex: 0,
    role: 'group',
    'aria-label': words.help.byMode,
  };
  openDialog(words.commands.help, 'keys', h('div', attributes, ...sections));
}

function row({ keys, label }: Line): HTMLElement[] {
  // Of the keys that do the same, those with long names are left out.
  const shown = keys.map(keyLabel).filter((key, index) => index === 0 || key.length === 1);
  return [h('dt', {}, ...shown.map((key) => h('kbd', {}, key))), h('dd', {}, label)];
}

/** The editor's tools have their keys in each puzzle's own description. */
function toolKeys(): Line[] {
  return PUZZLE_NAMES.flatMap((name) => {
    const { tools } = PUZZLES[name].editor;
    return Array.from({ length: Math.ceil(tools.length / TOOLS_IN_A_ROW) }, (_, line): Line => {
      const some = tools.slice(line * TOOLS_IN_A_ROW, (line + 1) * TOOLS_IN_A_ROW);
      const label = words.help.tools({
        puzzle: words.kinds[name].level,
        tools: some.map(({ id }) => words.tools[id].name),
      });
      return { label, keys: some.map(({ key }) => key), groups: ['edit'] };
    });
  });
}
