import { X } from 'lucide';
import { button, type Child, h } from '../ui/dom.ts';

/** Opens a modal sheet, which leaves the document when it is closed. */
export function openDialog(
  title: string,
  className: string,
  ...content: Child[]
): HTMLDialogElement {
  const close = button('Close', () => dialog.close(), { icon: X, bare: true, class: 'quiet' });
  const dialog = h(
    'dialog',
    { class: `sheet ${className}`, 'aria-label': title },
    h('div', { class: 'sheet-head' }, h('h2', {}, title), close),
    h('div', { class: 'sheet-body' }, ...content),
  );
  dialog.addEventListener('close', () => dialog.remove());
  // Only the backdrop is the dialog itself: its children cover the rest.
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
