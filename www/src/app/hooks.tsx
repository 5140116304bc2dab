// How a component reaches the page and its state.

import { createContext, render, type VNode } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { App } from './app.ts';
import type { State } from './state/state.ts';
import type { Saved } from './storage/saved.ts';
import { openDialog } from './widgets/dialog.ts';
import { useChanging, useRedraw } from './widgets/hooks.ts';

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return useContext(AppContext) as App;
}

/** A part of the state. The component is drawn again whenever that is another. */
export function useSelected<Part>(select: (state: State) => Part): Part {
  const { store } = useApp();
  const redraw = useRedraw();
  const part = select(store.state);
  useLayoutEffect(() => {
    const watching = new AbortController();
    store.subscribe((state) => select(state) === part || redraw(), watching.signal);
    return () => watching.abort();
  });
  return part;
}

export function usePageState(): State {
  return useSelected((state) => state);
}

/** The saved work. The component is drawn again whenever any tab changes it. */
export function useSaved(): Saved {
  const { saved } = useApp();
  useChanging(saved.records.changes);
  return saved;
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
