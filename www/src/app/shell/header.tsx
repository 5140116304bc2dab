import {
  BookOpen,
  Bug,
  Eye,
  Gamepad2,
  type IconNode,
  Keyboard,
  Languages,
  Layers,
  Menu,
  Pencil,
  Waypoints,
} from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { name } from '#languages';
import logoPicture from '../../../public/icon.svg';
import { words } from '../../words/page.ts';
import { tutorialPage } from '../address.ts';
import { openCheck } from '../features/check/check-sheet.tsx';
import { PlaceInGame } from '../features/play/play-panel.tsx';
import { playOn, useIsContest } from '../games.ts';
import { useApp, useSelected } from '../hooks.tsx';
import type { PageMode } from '../state/state.ts';
import { viewOf } from '../state/view.ts';
import { Icon } from '../widgets/controls.tsx';
import { MenuButton, MenuItem } from '../widgets/menu-button.tsx';
import { openHelp } from './help.tsx';
import { chooseLanguage } from './language.ts';

const TABS: [PageMode, IconNode][] = [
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
      {isContest && <PlaceInGame />}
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
      <div class="actions">
        <div class="row">{children}</div>
        <MoreMenu />
      </div>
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

/** For what is seldom wanted. Each other language is offered by its own name. */
function MoreMenu(): VNode {
  const app = useApp();
  const tutorial = (label: string, page: string): VNode => (
    <a class="button quiet" href={tutorialPage(page)}>
      <Icon shapes={BookOpen} />
      {label}
    </a>
  );
  const others = Object.entries(name).filter(([language]) => language !== words.language);
  const modes = useIsContest() ? TABS : [];
  return (
    <MenuButton label={words.header.more} icon={Menu} bare class="quiet">
      {modes.map(
        ([mode, icon]) =>
          mode !== 'play' && (
            <MenuItem
              key={mode}
              label={words.header.leave[mode]}
              icon={icon}
              onPress={() => app.store.dispatch({ type: 'modeChosen', mode })}
            />
          ),
      )}
      {modes.length > 0 && <hr />}
      <MenuItem label={words.pack.make} icon={Layers} onPress={() => app.open.maker('new')} />
      <MenuItem label={words.commands.debug} icon={Bug} onPress={() => openCheck(app)} />
      {tutorial(words.help.breadthFirst, 'breadth-first-search')}
      {tutorial(words.help.deepening, 'iterative-deepening')}
      <MenuItem
        label={words.commands.help}
        icon={Keyboard}
        class="keyboard"
        onPress={() => openHelp(app)}
      />
      {others.map(([language, label]) => (
        <MenuItem
          key={language}
          lang={language}
          label={label}
          icon={Languages}
          onPress={() => chooseLanguage(language)}
        />
      ))}
    </MenuButton>
  );
}
