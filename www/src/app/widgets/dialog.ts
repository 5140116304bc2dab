import { X } from 'lucide';
import { activeDialog, button, h } from '../../ui/dom.ts';
import { words } from '../../words/page.ts';
import { droppedFiles } from './named-files.ts';

const CLOSER = { icon: X, bare: true, class: 'quiet' };

const listeners: (() => void)[] = [];

/** For the browser's history, in which Back closes a dialog. */
export const dialogs = {
  isOpen: (): boolean => activeDialog() !== null,
  close(): void {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  },
  onChange: (listener: () => void): void => void listeners.push(listener),
  address: (): string | undefined =>
    document.querySelector<HTMLElement>('dialog[open][data-address]')?.dataset.address,
  openers: new Map<string, () => void>(),
};

/** Opens a modal sheet, which leaves the document when it is closed. */
export function openDialog(title: string, className: string, address?: string): HTMLDialogElement {
  const close = button(words.common.close, () => dialog.close(), CLOSER);
  const dialog = h(
    'dialog',
    { class: `sheet ${className}`, 'aria-label': title, 'data-address': address },
    h('div', { class: 'sheet-head row spread' }, h('h2', {}, title), close),
    h('div', { class: 'sheet-body stack' }),
  );
  dialog.addEventListener('close', () => {
    dialog.remove();
    tell();
  });
  // Only the backdrop is the dialog itself: its children cover the rest.
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  tell();
  return dialog;
}

/** On a touch screen a field's focus would raise the keyboard, over what is there to be tapped. */
export function offerTyping(field: HTMLElement): void {
  if (!matchMedia('(pointer: coarse)').matches) field.focus();
}

/** Takes the files that are dropped on a dialog, which the page would otherwise open as levels. */
export function onFilesDropped(dialog: HTMLElement, take: (files: File[]) => void): void {
  for (const type of ['dragover', 'drop'] as const) {
    dialog.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type === 'drop') void droppedFiles(event.dataTransfer).then(take);
    });
  }
}

function tell(): void {
  for (const listener of listeners) listener();
}
