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
import { mountDebugger } from './features/check/debugger.ts';
import { gradeIfOutputs, mountMarks } from './features/check/marks.ts';
import { mountEditor } from './features/edit/editor.ts';
import { Intro } from './features/home/intro.tsx';
import { mountLegend } from './features/legend/legend.ts';
import { openGallery } from './features/library/gallery.ts';
import { mountLibrary } from './features/library/library.ts';
import { openResults } from './features/library/results.ts';
import { openMaker } from './features/pack/maker.ts';
import { mountPacks } from './features/pack/pack.ts';
import { mountShare, openShare } from './features/share/share.ts';
import { mountExamples } from './features/source/examples.ts';
import { mountSourcePane } from './features/source/source-pane.ts';
import { openStagePicker } from './features/stages/picker.tsx';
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
  mountEditor,
  mountLegend,
  mountSourcePane,
  mountExamples,
  mountLibrary,
  mountPacks,
  mountShare,
  mountDebugger,
  mountMarks,
  mountHelp,
  mountLanguages,
  mountKeyboard,
];
// The storage may have something to say before the page is mounted.
setLanguage(preferredLanguage());
const store = new Store(initialState(newId()));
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
      results: (name, levels) => openResults(saved, name, levels),
      share: (first) => openShare(app, first),
      stages: () => openStagePicker(app),
      marksIfOutputs: (files) => gradeIfOutputs(store, files),
    },
    actions: h('div', { class: 'row' }),
    menu: new Menu(words.header.more, { icon: MenuIcon, bare: true, class: 'quiet' }),
    main: h('main', { class: 'main' }),
    panel: h('aside', { class: 'panel' }),
  };
  const intro = h('div');
  intro.style.display = 'contents';
  for (const [root, parts] of [
    [intro, [Intro]],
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
  const frame = [header(app), intro, app.main, app.panel];
  document.body.append(...frame);
  signal.addEventListener('abort', () => {
    for (const part of frame) part.remove();
  });
});

startEffects(store, {
  engine: wasmEngine,
  saved,
  tab: browserTab(),
  home: FIRST_LEVEL,
  ownLink: OWN_PACK,
});
