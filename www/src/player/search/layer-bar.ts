import { ChevronsLeft, ChevronsRight, SlidersHorizontal, Table } from 'lucide';
import { type Actions, commandButton } from '../../ui/commands.ts';
import { button, enable, h, QUIET, setPressed, type Widget } from '../../ui/dom.ts';
import type { Words } from '../../words/words.ts';
import type { Playhead } from '../transport.ts';

/** The steps by layer, the charts, and the buttons that open the options and the table. */
export function layerBar(
  words: Words,
  actions: Actions,
  charts: HTMLElement,
  options: HTMLElement,
): Widget<Playhead> & { opensTable: HTMLElement } {
  const back = commandButton(words, 'layerBack', actions, ChevronsLeft, QUIET);
  const forward = commandButton(words, 'layerForward', actions, ChevronsRight, QUIET);
  const toggleOptions = () => setPressed(opensOptions, options.classList.toggle('open'));
  const look = { icon: SlidersHorizontal, class: 'quiet shrinks opens' };
  const opensOptions = button(words.search.options.title, toggleOptions, look);
  const opensTable = commandButton(words, 'compare', actions, Table, { class: 'quiet shrinks' });
  setPressed(opensOptions, false);
  return {
    root: h('div', { class: 'bar' }, back, forward, charts, opensOptions, opensTable),
    opensTable,
    show({ cursor, length }) {
      enable(back, cursor > 0);
      enable(forward, cursor < length);
    },
  };
}
