// How a component reaches the page and its state.

import { createContext, render, type VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { App } from './app.ts';
import type { State } from './state/state.ts';
import { openDialog } from './widgets/dialog.ts';

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return useContext(AppContext) as App;
}

/** A part of the state. The component is drawn again whenever that is another. */
export function useSelected<Part>(select: (state: State) => Part): Part {
  const { store } = useApp();
  const [, redraw] = useState({});
  const part = select(store.state);
  useLayoutEffect(() => {
    const watching = new AbortController();
    store.subscribe((state) => select(state) === part || redraw({}), watching.signal);
    return () => watching.abort();
  });
  return part;
}

export function usePageState(): State {
  return useSelected((state) => state);
}

/** Opens a modal sheet, which leaves the document when it is closed. */
export function openSheet(
  app: App,
  title: string,
  className: string,
  content: (dialog: HTMLDialogElement) => VNode,
  address?: string,
): HTMLDialogElement {
  const dialog = openDialog(title, className, address);
  const body = dialog.querySelector('.sheet-body') as HTMLElement;
  render(<AppContext value={app}>{content(dialog)}</AppContext>, body);
  dialog.addEventListener('close', () => render(null, body));
  return dialog;
}
