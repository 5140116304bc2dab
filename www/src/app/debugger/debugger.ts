import { Bug } from 'lucide';
import { button } from '../../ui/dom.ts';
import type { App } from '../app.ts';
import { FailureCard } from './failure-card.ts';
import { SubmissionSheet } from './sheet.ts';

/** From a judge's bare "Wrong Answer" to a small failing level on the board. */
export function mountDebugger(app: App): void {
  const { workspace, menu, panel } = app;
  let sheet: SubmissionSheet | undefined;
  const open = (): void => {
    sheet ??= new SubmissionSheet(workspace, (marks, tests) => void card.show(marks, tests));
    sheet.open();
  };
  const card = new FailureCard(app, open);
  const link = button('Wrong Answer? Debug your program', open, {
    icon: Bug,
    class: 'quiet debug-link',
  });
  menu.add('Debug a submission', Bug, open);
  panel.querySelector('.summary')?.after(card.root);
  panel.append(link);
  workspace.on('shown', () => {
    link.hidden = workspace.mode !== 'watch';
  });
}
