import { FolderOpen } from 'lucide';
import { isTaken, keyName } from '../../player/keys.ts';
import { button, h } from '../../ui/dom.ts';
import type { App } from '../app.ts';
import { copyJudgeOutput, exportMenu } from './export-menu.ts';
import { FaultNote } from './fault-note.ts';
import { acceptFiles } from './files.ts';
import { formatChoice } from './format-choice.ts';
import { TextBox } from './text-box.ts';

/** The level's text, with Solve and the other things to do to it. */
export function mountSourcePane(app: App): void {
  const { workspace, panel, main } = app;
  const box = new TextBox(workspace);
  const note = new FaultNote((line, column) => void box.goTo(line, column));
  const picker = acceptFiles(workspace);

  const solve = async (): Promise<void> => {
    box.flush();
    const index = workspace.activity === 'reading' ? 0 : workspace.index;
    if (workspace.activity === 'reading')
      await workspace.open(workspace.document, { by: 'typing', index });
    if (workspace.levels.length === 0) return;
    workspace.setMode('watch');
    main.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  };
  document.addEventListener('keydown', (event) => {
    const key = document.querySelector('dialog[open]') ? undefined : keyName(event);
    if (key === 'Mod+Enter') void solve();
    else if (key === 'j' && !isTaken(event)) copyJudgeOutput(app);
  });

  workspace.on('levels', () => {
    const { fault, mode, document } = workspace;
    // The editor has its own, gentler note on what a half-made level lacks.
    const shown =
      document.input.length === 0 || (mode === 'edit' && workspace.by === 'drawing')
        ? undefined
        : fault;
    note.show(shown);
    box.area.setAttribute('aria-invalid', String(shown !== undefined));
  });
  box.area.setAttribute('aria-describedby', 'fault');

  panel.append(
    h(
      'div',
      { class: 'source' },
      h(
        'div',
        { class: 'field-head' },
        h('label', { for: 'source' }, 'Level'),
        formatChoice(workspace),
      ),
      box.root,
      note.root,
      h(
        'div',
        { class: 'row' },
        button('Solve', () => void solve(), { class: 'primary grow', key: 'Ctrl+Enter' }),
        button('Open a file', () => picker.click(), { icon: FolderOpen }),
        exportMenu(app),
        picker,
      ),
    ),
  );
}
