import { Eye, Gamepad2, type IconNode, Pencil, Waypoints } from 'lucide';
import logoPicture from '../../../public/icon.svg';
import { button, h } from '../../ui/dom.ts';
import { words } from '../../words/page.ts';
import type { App } from '../app.ts';
import { FIRST_LEVEL } from '../levels/first-level.ts';
import type { PageMode } from '../state/state.ts';

const TABS: [PageMode, IconNode][] = [
  ['watch', Eye],
  ['play', Gamepad2],
  ['edit', Pencil],
  ['search', Waypoints],
];

/** The name, the choice of mode, and the page's actions. */
export function header({ store, actions, menu }: App): HTMLElement {
  const goHome = (mode: PageMode): void =>
    store.dispatch({ type: 'opened', content: { input: FIRST_LEVEL }, mode });
  const tabs = TABS.map(([mode, icon]) => {
    // A stage has no board to play or edit.
    const choose = (): void =>
      store.state.reading.stage ? goHome(mode) : store.dispatch({ type: 'modeChosen', mode });
    const tab = button(words.help.groups[mode], choose, { icon, class: 'quiet' });
    tab.setAttribute('role', 'tab');
    return tab;
  });
  const list = h(
    'div',
    { class: 'tabs', role: 'tablist', 'aria-label': words.header.mode },
    ...tabs,
  );
  list.addEventListener('keydown', (event) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    event.stopPropagation();
    tabs.at((tabs.indexOf(event.target as HTMLButtonElement) + way) % tabs.length)?.focus();
  });
  const mark = (mode: PageMode): void => {
    for (const [index, tab] of tabs.entries()) {
      const selected = TABS[index]?.[0] === mode;
      tab.setAttribute('aria-selected', String(selected));
      tab.tabIndex = selected ? 0 : -1;
      // What had the focus has gone with its mode.
      const focused = document.activeElement;
      if (selected && focused?.closest('[hidden]')) tab.focus({ preventScroll: true });
    }
  };
  store.watch(({ mode }) => mode, mark);
  const logo = h('img', { src: logoPicture, alt: '', width: 28, height: 28 });
  const home = h('button', { type: 'button', title: words.header.home }, logo, 'Tumblewall');
  home.addEventListener('click', () => goHome('watch'));
  return h(
    'header',
    { class: 'header' },
    h('h1', { class: 'brand' }, home),
    list,
    h('div', { class: 'actions' }, actions, menu.root),
  );
}
