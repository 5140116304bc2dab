import { h } from '../../../ui/dom.ts';
import type { App } from '../../app.ts';
import { EditorView } from './view.ts';

/** Puts the editor in the board's place while the page is in edit mode. */
export function mountEditor(app: App): void {
  // Most visits never edit, so the view is made on first need.
  const placeInPanel = app.panel.appendChild(h('div', { hidden: true }));
  let view: EditorView | undefined;
  app.signal.addEventListener('abort', () => {
    if (view) view.open = false;
  });
  app.store.watch(
    ({ mode }) => mode === 'edit',
    (open) => {
      if (open && !view) {
        view = new EditorView(app.store, app.commands, app.signal);
        app.editorKeys = view.actionFor;
        app.main.append(view.root);
        placeInPanel.replaceWith(view.report.root);
      }
      if (view) view.open = open;
    },
  );
}
