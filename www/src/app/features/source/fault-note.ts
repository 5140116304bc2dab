import type { Fault } from '#core';
import { button, fill, h } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import { ENGINE_FAILED } from '../../effects/wasm-engine.ts';

/** Characters of the line to show before the spot: the panel is narrow. */
const LEAD = 20;

/** A fault in the text: its place, its cause, the line itself, and the likely cure. */
export class FaultNote {
  readonly root = h('div', { id: 'fault', role: 'alert' });
  readonly #goTo: (line: number, column: number) => void;
  #shown: Fault | undefined;

  constructor(goTo: (line: number, column: number) => void) {
    this.#goTo = goTo;
  }

  show(fault: Fault | undefined): void {
    if (fault === this.#shown) return;
    this.#shown = fault;
    fill(this.root, fault && this.#render(fault));
  }

  #render({ code, line, column, message, help, excerpt, excerptOffset }: Fault): HTMLElement {
    if (code === ENGINE_FAILED)
      return h('div', { class: 'fault' }, h('p', {}, words.sentence(message)));
    const place = words.source.place({ line, column });
    const characters = [...(excerpt ?? '')];
    const from = Math.max(0, excerptOffset - LEAD);
    const before = (from > 0 ? '…' : '') + characters.slice(from, excerptOffset).join('');
    const [spot = ' ', ...after] = characters.slice(excerptOffset);
    return h(
      'div',
      { class: 'fault' },
      button(place, () => this.#goTo(line, column), { class: 'place' }),
      h('p', {}, words.sentence(message)),
      excerpt && h('p', { class: 'code excerpt' }, before, h('mark', {}, spot), after.join('')),
      help && h('p', { class: 'muted' }, words.sentence(help)),
    );
  }
}
