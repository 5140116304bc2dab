import { FolderOpen } from 'lucide';
import { isTaken, keyName } from '../../player/keys.ts';
import { activeDialog, button, h } from '../../ui/dom.ts';
import type { App } from '../app.ts';
import { copyJudgeOutput, exportMenu } from './export-menu.ts';
import { FaultNote } from './fault-note.ts';
import { acceptFiles } from './files.ts';
import { formatChoice } from './format-choice.ts';
import { StaleNote } from './stale-note.ts';
import { TextBox } from './text-box.ts';

const STILL_TO_DRAW = ['no-start', 'no-goal', 'not-wired'];

/** The level's text, with Solve and the other things to do to it. */
export function mountSourcePane(app: App): void {
  const { workspace, panel } = app;
  const box = new TextBox(workspace);
  const note = new FaultNote((line, column) => void box.goTo(line, column));
  const stale = new StaleNote();
  app.main.append(stale.root);
  const picker = acceptFiles(workspace);

  const solve = async (): Promise<void> => {
    box.flush();
    if ((await workspace.isRead()) && workspace.levels[workspace.index]) workspace.setMode('watch');
  };
  document.addEventListener('keydown', (event) => {
    const key = activeDialog() ? undefined : keyName(event);
    if (key === 'Mod+Enter') void solve();
    else if (key === 'j' && !isTaken(event)) void copyJudgeOutput(app);
  });

  const showFault = (): void => {
    const { fault, mode, by, document, levels, index } = workspace;
    // The editor has its own, gentler note on what a half-made level lacks.
    const isHalfMade = by === 'drawing' || STILL_TO_DRAW.includes(fault?.code ?? '');
    const shown =
      document.input.length === 0 || (mode === 'edit' && isHalfMade) ? undefined : fault;
    note.show(shown);
    box.area.setAttribute('aria-invalid', String(shown !== undefined));
    if (!shown || mode === 'edit' || !workspace.shown || levels[index]) stale.hide();
    else if (isHalfMade) stale.show(shown, 'Finish it', () => workspace.setMode('edit'));
    else stale.show(shown, 'Show me', () => void box.goTo(shown.line, shown.column));
  };
  workspace.on('levels', showFault);
  workspace.on('shown', showFault);
  box.area.setAttribute('aria-describedby', 'fault');

  panel.append(
    h(
      'div',
      { class: 'source' },
      h(
        'div',
        { class: 'field-head' },
        h('label', { for: 'source' }, 'Level'),
        formatChoice(workspace, () => box.flush()),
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
