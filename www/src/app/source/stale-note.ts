import type { Fault } from '#core';
import { button, h, relabel, setText } from '../../ui/dom.ts';
import { sentence } from '../../ui/words.ts';

/** Over the board while that is not the chosen level, with the way to mend it. */
export class StaleNote {
  readonly #cause = h('strong');
  readonly #button = button('Show me', () => this.#mend());
  readonly root = h(
    'div',
    { class: 'stale-note', hidden: true },
    h('p', {}, this.#cause, h('span', { class: 'muted' }, 'This is the last good board.')),
    this.#button,
  );
  #mend = (): void => undefined;

  show({ message }: Fault, label: string, mend: () => void): void {
    setText(this.#cause, sentence(message));
    relabel(this.#button, label);
    this.#mend = mend;
    this.root.hidden = false;
  }

  hide(): void {
    this.root.hidden = true;
  }
}
