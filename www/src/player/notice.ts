import { button, fill, h, setText, type Widget } from '../ui/dom.ts';

export interface Message {
  text: string;
  tone?: 'good' | 'bad';
  action?: { label: string; run(): void };
  /** It changes too often to be read aloud. */
  silent?: boolean;
}

/**
 * One short message beside the board, with at most one thing to do about it.
 * `home` takes the focus when the button that had it goes away.
 */
export function notice(home: HTMLElement): Widget<Message | undefined> {
  const text = h('span');
  const action = h('span', { class: 'notice-action' });
  const box = h('div', { class: 'notice', part: 'notice', hidden: true }, text, action);
  const root = h('div', { class: 'notices', 'aria-live': 'polite' }, box);
  let shown: Message | undefined;
  const show = (message: Message | undefined): void => {
    const label = message?.action?.label;
    if (label !== shown?.action?.label) {
      if (action.matches(':focus-within')) home.focus({ preventScroll: true });
      fill(action, label && button(label, () => shown?.action?.run()));
    }
    shown = message;
    root.setAttribute('aria-live', message?.silent ? 'off' : 'polite');
    box.hidden = !message;
    box.dataset.tone = message?.tone ?? '';
    setText(text, message?.text ?? '');
  };
  return { root, show };
}
