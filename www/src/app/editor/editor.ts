import { h } from '../../ui/dom.ts';
import type { App } from '../app.ts';
import { Session } from './session.ts';
import { EditorView } from './view.ts';

/** Puts the editor in the board's place while the page is in edit mode. */
export function mountEditor({ workspace, main, panel }: App): void {
  const session = new Session(workspace);
  // Most visits never edit, so the view is made on first need.
  const placeInPanel = panel.appendChild(h('div', { hidden: true }));
  let view: EditorView | undefined;
  workspace.on('shown', () => {
    const open = workspace.mode === 'edit';
    if (open && !view) {
      view = new EditorView(session);
      main.append(view.root);
      placeInPanel.replaceWith(view.report.root);
    }
    if (view) view.open = open;
  });
}
