// The one place that lists the features.

import { render, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playerIn } from '../../element/board-element.ts';
import { h } from '../../ui/dom.ts';
import type { App } from '../app.ts';
import { mountBoard } from '../features/board/board.ts';
import { CHECK_ADDRESS, gradeIfOutputs, openCheck } from '../features/check/check-sheet.tsx';
import { FailureCard } from '../features/check/failure-card.tsx';
import { EditorReport } from '../features/edit/report.tsx';
import { EditorView } from '../features/edit/view.tsx';
import { Intro, Ways, WaysToPlay } from '../features/home/home.tsx';
import { LegendInUse, LegendPicker } from '../features/legend/legend.tsx';
import { Offers } from '../features/legend/offers.tsx';
import { LevelsButton, openGallery } from '../features/library/gallery.tsx';
import { openResults } from '../features/library/results.tsx';
import { openMaker } from '../features/pack/maker.tsx';
import { PlayPanel } from '../features/play/play-panel.tsx';
import { Banner } from '../features/play/rules.tsx';
import { Win } from '../features/play/win-card.tsx';
import { copyOutput, openShare, ShareButton } from '../features/share/share.tsx';
import { SoundButton } from '../features/sound/sound-button.tsx';
import { Examples } from '../features/source/examples.tsx';
import { StaleNote } from '../features/source/faults.tsx';
import { SourcePane } from '../features/source/source-pane.tsx';
import { CurrentStep } from '../features/stages/current-step.tsx';
import { openStagePicker } from '../features/stages/picker.tsx';
import { StepList } from '../features/stages/step-list.tsx';
import { LevelList } from '../features/watch/level-list.tsx';
import { MoveEntry } from '../features/watch/move-entry.tsx';
import { Summary } from '../features/watch/summary.tsx';
import { AppContext, usePageState, useSelected } from '../hooks.tsx';
import type { Store } from '../state/store.ts';
import { viewOf } from '../state/view.ts';
import type { Saved } from '../storage/saved.ts';
import { dialogs } from '../widgets/dialog.ts';
import { Header } from './header.tsx';
import { openHelp } from './help.tsx';
import { mountKeyboard } from './keyboard.ts';

function Page(): VNode {
  const view = useSelected(viewOf);
  const isEditing = useSelected(({ mode }) => mode === 'edit');
  return (
    <>
      <Header>
        <SoundButton />
        <LevelsButton />
        <ShareButton />
      </Header>
      <Intro />
      {view === 'play' && <Banner />}
      <main class="main">
        {isEditing && <EditorView />}
        <Offers />
        <StaleNote />
        <CurrentStep />
        <Win />
      </main>
      {view === 'home' && <WaysToPlay />}
      <aside class="panel">
        <Summary />
        <FailureCard />
        {isEditing && view !== 'ask' && <EditorReport />}
        {view === 'play' && <PlayPanel />}
        <LegendPicker />
        <LegendInUse />
        <SourcePane />
        <Examples />
        <LevelList />
        {view === 'follow' && <StepList />}
        <MoveEntry />
        <Ways />
      </aside>
      <HiddenMenuCloser />
    </>
  );
}

/** A menu whose part of the page has been hidden would stay open unseen, and keep the keys. */
function HiddenMenuCloser(): null {
  usePageState();
  useEffect(() =>
    document.querySelector<HTMLElement>('[hidden] .menu:popover-open')?.hidePopover(),
  );
  return null;
}

/** The page lasts until the signal is aborted. */
export function mountPage(store: Store, saved: Saved, signal: AbortSignal): void {
  const board = h('tumblewall-board', { autoplay: true });
  const app: App = {
    store: store.until(signal),
    signal,
    saved,
    board,
    player: playerIn(board),
    commands: {
      help: () => openHelp(app),
      debug: () => openCheck(app),
      copyOutput: () => copyOutput(app),
      undo: () => store.dispatch({ type: 'undone' }),
      redo: () => store.dispatch({ type: 'redone' }),
    },
    open: {
      levels: () => openGallery(app),
      maker: (on) => openMaker(app, on),
      results: (name, levels) => openResults(app, name, levels),
      share: (first) => openShare(app, first),
      stages: () => openStagePicker(app),
      marksIfOutputs: (files) => gradeIfOutputs(app, files),
    },
  };
  dialogs.openers.set(CHECK_ADDRESS, () => openCheck(app));
  app.store.watch(viewOf, (view) => document.body.setAttribute('data-view', view));
  const root = document.body.appendChild(h('div', { class: 'page' }));
  render(
    <AppContext value={app}>
      <Page />
    </AppContext>,
    root,
  );
  root.querySelector('main')?.prepend(board);
  mountBoard(app);
  mountKeyboard(app);
  signal.addEventListener('abort', () => {
    render(null, root);
    root.remove();
  });
}
