import type { Fault } from '#core';
import { button, h, relabel, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';

/** Over the board while that is not the chosen level, with the way to mend it. */
export class StaleNote {
  readonly #cause = h('strong');
  readonly #button = button(words.source.showFault, () => this.#mend());
  readonly root = h(
    'div',
    { class: 'stale-note', hidden: true },
    h('p', {}, this.#cause, h('span', { class: 'muted' }, words.source.stale)),
    this.#button,
  );
  #mend = (): void => undefined;

  show({ message }: Fault, label: string, mend: () => void): void {
    setText(this.#cause, words.sentence(message));
    relabel(this.#button, label);
    this.#mend = mend;
    this.root.hidden = false;
  }

  hide(): void {
    this.root.hidden = true;
  }
}
