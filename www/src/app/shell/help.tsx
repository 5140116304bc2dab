import type { VNode } from 'preact';
import { PUZZLE_NAMES, PUZZLES } from '../../puzzles/registry.ts';
import { COMMANDS, type Command, type CommandName, GROUPS, keyLabel } from '../../ui/commands.ts';
import { words } from '../../words/page.ts';
import type { App } from '../app.ts';
import { openSheet } from '../hooks.tsx';
import { Scroller } from '../widgets/controls.tsx';

const TOOLS_IN_A_ROW = 3;

type Line = Command & { label: string };

export function openHelp(app: App): void {
  const names = Object.keys(COMMANDS) as CommandName[];
  const all = [
    ...names.map((name) => ({ ...COMMANDS[name], label: words.commands[name] })),
    ...toolKeys(),
  ];
  openSheet(app, words.commands.help, 'keys', () => (
    <>
      <Scroller class="key-sections" label={words.help.byMode}>
        {GROUPS.map((group) => (
          <section key={group}>
            <h3>{words.help.groups[group]}</h3>
            <dl>{all.filter(({ groups }) => groups.includes(group)).map(row)}</dl>
          </section>
        ))}
      </Scroller>
      <details class="fold notices">
        <summary>{words.help.notices}</summary>
        <pre lang="en">{pageNotices()}</pre>
      </details>
    </>
  ));
}

function row({ keys, label }: Line): VNode {
  // Of the keys that do the same, those with long names are left out.
  const shown = keys.map(keyLabel).filter((key, index) => index === 0 || key.length === 1);
  return (
    <>
      <dt>
        {shown.map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </dt>
      <dd>{label}</dd>
    </>
  );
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
