import { Bug } from 'lucide';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { SubmissionSheet } from './debugger-sheet.ts';
import { FailureCard } from './failure-card.ts';

/** It outlasts a change of language, which mounts the page again. */
let latest: SubmissionSheet | undefined;

/** From a judge's bare "Wrong Answer" to a small failing level on the board. */
export function mountDebugger({ store, menu, panel, commands }: App): void {
  let sheet: SubmissionSheet | undefined;
  const madeSheet = (): SubmissionSheet => {
    sheet ??= new SubmissionSheet(store, latest);
    latest = sheet;
    return sheet;
  };
  const open = (): void => madeSheet().open();
  const card = new FailureCard(store, open, (copied) => madeSheet().expectAnswerTo(copied));
  commands.debug = open;
  menu.add(words.commands.debug, Bug, open);
  panel.querySelector('.summary')?.after(card.root);
}
