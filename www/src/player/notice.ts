import { button, fill, h, setText } from '../ui/dom.ts';

export interface Message {
  text: string;
  tone?: 'good' | 'bad';
  action?: { label: string; run(): void };
  /** It changes too often to be read aloud. */
  silent?: boolean;
}

/** One short message beside the board, with at most one thing to do about it. */
export class Notice {
  readonly #text = h('span');
  readonly #action = h('span', { class: 'notice-action' });
  readonly #box = h(
    'div',
    { class: 'notice', part: 'notice', hidden: true },
    this.#text,
    this.#action,
  );
  readonly root = h('div', { class: 'notices', 'aria-live': 'polite' }, this.#box);
  readonly #home: HTMLElement;
  #message: Message | undefined;

  /** `home` takes the focus when the button that had it goes away. */
  constructor(home: HTMLElement) {
    this.#home = home;
  }

  show(message: Message | undefined): void {
    const label = message?.action?.label;
    if (label !== this.#message?.action?.label) {
      if (this.#action.matches(':focus-within')) this.#home.focus({ preventScroll: true });
      fill(this.#action, label && button(label, () => this.#message?.action?.run()));
    }
    this.#message = message;
    this.root.setAttribute('aria-live', message?.silent ? 'off' : 'polite');
    this.#box.hidden = !message;
    this.#box.dataset.tone = message?.tone ?? '';
    setText(this.#text, message?.text ?? '');
  }
}
