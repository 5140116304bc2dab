// The entry of the page: it builds the frame, and mounts each part in it.

import { Menu as MenuIcon } from 'lucide';
import { defineBoard } from '../element/define.ts';
import { players } from '../element/players.ts';
import * as api from '../index.ts';
import type { Player } from '../player/player.ts';
import { h } from '../ui/dom.ts';
import { followAddress } from './address.ts';
import type { App } from './app.ts';
import { mountBoard } from './board-sync.ts';
import { mountDebugger } from './debugger/debugger.ts';
import { mountEditor } from './editor/editor.ts';
import { FIRST_LEVEL, mountExamples } from './examples/examples.ts';
import { header } from './header.ts';
import { mountHelp } from './help.ts';
import { mountLevelList } from './level-list.ts';
import { mountLibrary, resume } from './library/library.ts';
import { Menu } from './menu.ts';
import { mountMoveEntry } from './move-entry.ts';
import { mountPublish } from './publish/publish.ts';
import { mountShare } from './share.ts';
import { mountSourcePane } from './source/source-pane.ts';
import { mountSummary } from './summary.ts';
import { Workspace } from './workspace.ts';

Object.assign(globalThis, { Tumblewall: { ...api } });
defineBoard();

const board = h('tumblewall-board', { autoplay: true });
const player = players.get(board) as Player;
const boardListeners: (() => void)[] = [];
player.onchange = () => {
  for (const listener of boardListeners) listener();
};

const app: App = {
  workspace: new Workspace(),
  board,
  player,
  onBoardChange: (listener) => void boardListeners.push(listener),
  actions: h('div', { class: 'row' }),
  menu: new Menu('More', { icon: MenuIcon, bare: true, class: 'quiet' }),
  shareActions: h('div', { class: 'row wrap' }),
  main: h('main', { class: 'main' }, board),
  panel: h('aside', { class: 'panel' }),
};

const PARTS = [
  mountBoard,
  mountSummary,
  mountEditor,
  mountSourcePane,
  mountLevelList,
  mountExamples,
  mountMoveEntry,
  mountLibrary,
  mountShare,
  mountPublish,
  mountDebugger,
  mountHelp,
];
for (const mount of PARTS) mount(app);
document.body.append(header(app), app.main, app.panel);

if (!followAddress(app.workspace) && !resume(app)) {
  void app.workspace.open({ input: FIRST_LEVEL }, { by: 'history' });
}
