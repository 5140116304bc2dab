import { Bug, ListChecks } from 'lucide';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { openDebugger } from './debugger-sheet.tsx';
import { openMarks } from './marks-sheet.tsx';

export function mountCheck(app: App): void {
  app.menu.add(words.commands.debug, Bug, () => openDebugger(app));
  app.menu.add(words.marks.title, ListChecks, () => openMarks(app));
}
