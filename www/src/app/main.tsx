// The entry of the page: it builds the frame, mounts each part in it, and starts the effects.

import { Menu as MenuIcon } from 'lucide';
import { render } from 'preact';
import { defineBoard } from '../element/define.ts';
import { players } from '../element/players.ts';
import * as api from '../index.ts';
import type { Player } from '../player/player.ts';
import { h } from '../ui/dom.ts';
import { setLanguage, words } from '../words/page.ts';
import { preferredLanguage } from '../words/preference.ts';
import { OWN_PACK } from './address.ts';
import type { App } from './app.ts';
import { browserTab } from './effects/browser-tab.ts';
import { startEffects } from './effects/effects.ts';
import { wasmEngine } from './effects/wasm-engine.ts';
import { mountBoard } from './features/board/board.ts';
import { gradeIfOutputs } from './features/check/marks-sheet.tsx';
import { mountCheck } from './features/check/mount.ts';
import { mountEditor } from './features/edit/editor.ts';
import { intro } from './features/home/intro.ts';
import { mountWays } from './features/home/ways.ts';
import { mountLegend } from './features/legend/legend.ts';
import { openGallery } from './features/library/gallery.tsx';
import { openResults } from './features/library/results.tsx';
import { mountMaker, openMaker } from './features/pack/maker.tsx';
import { mountPlayPanel } from './features/play/play-panel.ts';
import { mountWinCard } from './features/play/win-card.ts';
import { openShare } from './features/share/share.tsx';
import { mountExamples } from './features/source/examples.ts';
import { mountSourcePane } from './features/source/source-pane.ts';
import { mountFollow } from './features/stages/follow.ts';
import { openStagePicker } from './features/stages/picker.ts';
import { mountLevelList } from './features/watch/level-list.ts';
import { mountMoveEntry } from './features/watch/move-entry.ts';
import { mountSummary } from './features/watch/summary.ts';
import { AppContext } from './hooks.tsx';
import { FIRST_LEVEL } from './levels/first-level.ts';
import { header } from './shell/header.ts';
import { mountHelp } from './shell/help.ts';
import { mountKeyboard } from './shell/keyboard.ts';
import { inEachChosenLanguage, mountLanguages } from './shell/language.ts';
import { ACTIONS, MAIN, PANEL } from './shell/parts.ts';
import { initialState } from './state/state.ts';
import { Store } from './state/store.ts';
import { viewOf } from './state/view.ts';
import { browserStorage } from './storage/browser-storage.ts';
import { newId } from './storage/records.ts';
import { closeHiddenMenu, Menu } from './widgets/menu.ts';

Object.assign(globalThis, { Tumblewall: { ...api } });
defineBoard();

const PARTS = [
  mountBoard,
  mountSummary,
  mountPlayPanel,
  mountLevelList,
  mountFollow,
  mountMoveEntry,
  mountWays,
  mountWinCard,
  mountMaker,
  mountCheck,
  mountHelp,
  mountLanguages,
  mountKeyboard,
];
// The storage may have something to say before the page is mounted.
setLanguage(preferredLanguage());
const store = new Store(initialState(newId(), FIRST_LEVEL));
const saved = browserStorage();

inEachChosenLanguage((signal) => {
  const board = h('tumblewall-board', { autoplay: true });
  const app: App = {
    store: store.until(signal),
    signal,
    saved,
    board,
    player: players.get(board) as Player,
    commands: {},
    open: {
      levels: () => openGallery(app),
      maker: (on) => openMaker(app, on),
      results: (name, levels) => openResults(app, name, levels),
      share: (first) => openShare(app, first),
      stages: () => openStagePicker(app.store),
      marksIfOutputs: (files) => gradeIfOutputs(app, files),
    },
    actions: h('div', { class: 'row' }),
    menu: new Menu(words.header.more, { icon: MenuIcon, bare: true, class: 'quiet' }),
    main: h('main', { class: 'main' }),
    panel: h('aside', { class: 'panel' }),
  };
  for (const [root, parts] of [
    [app.main, MAIN],
    [app.panel, PANEL],
    [app.actions, ACTIONS],
  ] as const) {
    render(
      <AppContext value={app}>
        {parts.map((Part) => (
          <Part key={Part} />
        ))}
      </AppContext>,
      root,
    );
    signal.addEventListener('abort', () => render(null, root));
  }
  app.main.prepend(board);
  for (const mount of PARTS) mount(app);
  app.store.subscribe(closeHiddenMenu);
  app.store.watch(viewOf, (view) => document.body.setAttribute('data-view', view));
  const frame = [header(app), intro(app), app.main, app.panel];
  document.body.append(...frame);
  signal.addEventListener('abort', () => {
    for (const part of frame) part.remove();
  });
});

startEffects(store, {
  engine: wasmEngine,
  saved,
  tab: browserTab(),
  ownLink: OWN_PACK,
});
