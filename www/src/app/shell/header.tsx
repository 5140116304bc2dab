import { Eye, Gamepad2, type IconNode, Pencil, Waypoints } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import logoPicture from '../../../public/icon.svg';
import { words } from '../../words/page.ts';
import { Place } from '../features/play/progress.tsx';
import { playOn, useIsContest } from '../games.ts';
import { useApp, useSelected } from '../hooks.tsx';
import type { PageMode } from '../state/state.ts';
import { viewOf } from '../state/view.ts';
import { Icon } from '../widgets/controls.tsx';

export const TABS: [PageMode, IconNode][] = [
  ['watch', Eye],
  ['play', Gamepad2],
  ['edit', Pencil],
  ['search', Waypoints],
];

/** The name, the choice of mode, and the page's actions. */
export function Header({ children }: { children: ComponentChildren }): VNode {
  const [app, chosen] = [useApp(), useSelected(({ mode }) => mode)];
  const { store } = app;
  const isContest = useIsContest();
  const list = useRef<HTMLDivElement>(null);
  const goHome = (mode: PageMode): void =>
    store.dispatch({ type: 'opened', content: { input: store.state.home }, mode });
  const choose = (mode: PageMode): void => {
    // A stage has no board, and the first screen's level has just been given away.
    const { stage } = store.state.reading;
    if (mode === 'play' && (stage || viewOf(store.state) === 'home')) void playOn(app);
    else if (stage) goHome(mode);
    else store.dispatch({ type: 'modeChosen', mode });
  };
  const moveFocus = (event: KeyboardEvent): void => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    event.stopPropagation();
    const tabs = [...(list.current?.querySelectorAll('button') ?? [])];
    tabs.at((tabs.indexOf(event.target as HTMLButtonElement) + way) % tabs.length)?.focus();
  };
  useLayoutEffect(
    () =>
      store.watch(
        ({ mode }) => mode,
        () => rescueFocus(list.current),
      ),
    [store],
  );
  return (
    <header class={isContest ? 'header contest' : 'header'}>
      <h1 class="brand">
        <button type="button" title={words.header.home} onClick={() => goHome('watch')}>
          <img src={logoPicture} alt="" width={28} height={28} />
          <span>Tumblewall</span>
        </button>
      </h1>
      {isContest && <Place />}
      <div
        class="tabs"
        role="tablist"
        hidden={isContest}
        ref={list}
        aria-label={words.header.mode}
        onKeyDown={moveFocus}
      >
        {TABS.map(([mode, icon]) => (
          <button
            key={mode}
            type="button"
            class="button quiet"
            role="tab"
            aria-selected={mode === chosen}
            tabIndex={mode === chosen ? 0 : -1}
            onClick={() => choose(mode)}
          >
            <Icon shapes={icon} />
            <span class="label">{words.help.groups[mode]}</span>
          </button>
        ))}
      </div>
      <div class="actions">{children}</div>
    </header>
  );
}

/** What has the focus may go with its mode, once that is drawn. The mode's tab then takes it. */
function rescueFocus(tabs: Element | null): void {
  const focused = document.activeElement;
  setTimeout(() => {
    const hasGone = focused && (!focused.isConnected || focused.closest('[hidden]'));
    if (hasGone && [focused, document.body].includes(document.activeElement as Element))
      tabs?.querySelector<HTMLElement>('[aria-selected=true]')?.focus({ preventScroll: true });
  });
}
