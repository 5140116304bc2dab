import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { useApp } from '../../hooks.tsx';
import type { Action } from '../../state/actions.ts';
import type { Content } from '../../state/document.ts';

export const GalleryDialog = createContext<HTMLDialogElement | undefined>(undefined);

interface Leaving {
  close(): void;
  send(action: Action): void;
  /** Goes on with an attempt, if one is named. */
  play(content: Content, attempt?: string): void;
}

/** The ways out of the gallery, each of which closes it. */
export function useLeaving(): Leaving {
  const [{ store }, dialog] = [useApp(), useContext(GalleryDialog)];
  const close = (): void => dialog?.close();
  const send = (action: Action): void => {
    close();
    store.dispatch(action);
  };
  const play: Leaving['play'] = (content, attempt) =>
    send({ type: 'opened', content, mode: 'play', start: { cause: 'play', attempt } });
  return { close, send, play };
}
