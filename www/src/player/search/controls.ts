import { ChevronsLeft, ChevronsRight, SlidersHorizontal, Table } from 'lucide';
import { type Actions, commandButton } from '../../ui/commands.ts';
import { button, enable, h, setPressed } from '../../ui/dom.ts';
import type { Words } from '../../words/words.ts';
import type { Transport, TransportState } from '../transport.ts';

/** The transport, the steps by layer, and the buttons that open the options and the table. */
export class Controls {
  readonly root: HTMLElement;
  readonly actions: Actions;
  readonly charts = h('div', { class: 'charts' });
  readonly counts = h('div');
  readonly table = h('div', { class: 'table', role: 'group', tabindex: 0 }, this.counts);
  readonly #opensTable: HTMLElement;
  readonly #transport: Transport;
  readonly #back: HTMLElement;
  readonly #forward: HTMLElement;

  constructor(
    words: Words,
    transport: Transport,
    options: HTMLElement,
    stepLayer: (way: 1 | -1) => void,
    toggleTable: () => void,
  ) {
    this.table.setAttribute('aria-label', words.search.table.title);
    const toggleOptions = () => setPressed(opensOptions, options.classList.toggle('open'));
    const actions: Actions = {
      ...transport.actions,
      layerBack: () => stepLayer(-1),
      layerForward: () => stepLayer(1),
      compare: toggleTable,
    };
    const bare = { bare: true, class: 'quiet' };
    this.#back = commandButton(words, 'layerBack', actions, ChevronsLeft, bare);
    this.#forward = commandButton(words, 'layerForward', actions, ChevronsRight, bare);
    const opensOptions = button(words.search.options.title, toggleOptions, {
      icon: SlidersHorizontal,
      class: 'quiet shrinks opens',
    });
    this.#opensTable = commandButton(words, 'compare', actions, Table, { class: 'quiet shrinks' });
    setPressed(opensOptions, false);
    this.#transport = transport;
    this.actions = actions;
    const parts = [this.#back, this.#forward, this.charts, opensOptions, this.#opensTable];
    const bar = h('div', { class: 'bar' }, ...parts);
    this.root = h('div', { class: 'controls', part: 'controls' }, bar, options, transport.root);
  }

  showTable(isOpen: boolean): void {
    this.table.hidden = !isOpen;
    setPressed(this.#opensTable, isOpen);
  }

  show(state: TransportState): void {
    this.#transport.show(state);
    enable(this.#back, state.cursor > 0);
    enable(this.#forward, state.cursor < state.length);
  }
}
