// Draws the state on the page's board.

import { LevelError } from '../../../engine/level-error.ts';
import { MessageError } from '../../../engine/message.ts';
import { styleSheet } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { ENGINE_FAILED } from '../../effects/wasm-engine.ts';
import { isBlank } from '../../state/document.ts';
import { standsStill } from '../../state/search-options.ts';
import { shownFault, shownOutcome } from '../../state/selectors.ts';
import type { Start, State } from '../../state/state.ts';
import { viewOf } from '../../state/view.ts';
import styles from './board.css' with { type: 'text' };
import { fitSpeed, type Playback, playbackOf, resume } from './playback.ts';
import { chooserOf } from './search-chooser.ts';
import { solvingOf } from './solving.ts';
import { mountTableTools } from './table-tools.tsx';

/** Where the board of the last language stood. */
let left: { start: Start | undefined; playback: Playback | undefined } | undefined;

export function mountBoard(app: App): void {
  const { store, board, player, signal } = app;
  let started: Start | undefined;
  signal.addEventListener('abort', () => {
    left = { start: started, playback: playbackOf(player) };
    player.clear();
  });
  // Told outright, because a hidden board cannot see the page's colours change.
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const retheme = (): void => board.setAttribute('theme', dark.matches ? 'dark' : 'light');
  dark.addEventListener('change', retheme, { signal });
  retheme();
  board.shadowRoot?.adoptedStyleSheets.push(styleSheet(styles));

  const tableTools = mountTableTools(app);
  store.subscribe((state) => {
    board.hidden = ['edit', 'follow', 'ask'].includes(viewOf(state));
    board.classList.toggle('demonstration', viewOf(state) === 'home');
    if (state.start === started || !isReady(state)) return;
    started = state.start;
    restart(app, state, tableTools);
  });
  const update = (): void => player.view?.update();
  store.watch(({ search }) => search, update);
  store.watch(shownOutcome, update);
  store.watch(({ solving }) => solving, update);
}

/** Until then the board stays as it was. */
function isReady({ mode, shown, pendingRead, attempt }: State): boolean {
  if (mode === 'edit') return true;
  return shown ? mode !== 'play' || attempt !== undefined : !pendingRead;
}

function restart(app: App, state: State, tableTools: HTMLElement): void {
  const { store, board, player } = app;
  const { mode, shown, start, attempt, document: open } = state;
  const fault = shownFault(state);
  // Emptied, it starts afresh even on the same level, and never comes back showing an old route.
  board.level = null;
  if (mode !== 'edit' && shown) {
    // All of these lapse with `start`, so a view that has been replaced can neither learn nor change anything.
    player.level = { ...shown.level, link: undefined };
    player.solving = solvingOf(store, start);
    player.chooser = chooserOf(store, start, tableTools);
    player.attempt = {
      isHelped: () => store.state.attempt?.helped === true,
      helped: () => store.dispatch({ type: 'helped', to: start }),
      hinted: () => store.dispatch({ type: 'hinted', to: start }),
      stepped: (step) => mode === 'play' && app.sound?.(step),
      moved: (moves, won) => store.dispatch({ type: 'moved', to: start, moves, won }),
    };
    const moves = (mode === 'play' ? attempt?.moves : state.moves) || null;
    const autoplay = mode !== 'search' || !standsStill(state.searchOptions);
    const coordinates = mode === 'search';
    Object.assign(board, { level: shown.level.text, mode, moves, autoplay, coordinates });
  } else if (mode !== 'edit' && fault && !isBlank(open)) {
    // With no good board to keep, as after a damaged link, the board says what is wrong.
    player.level =
      fault.code === ENGINE_FAILED ? new MessageError(fault.message) : new LevelError(fault);
    board.level =
      typeof open.input === 'string' ? open.input : (open.name ?? words.source.someFile);
  }

  // On a phone, what was chosen in the panel appears above it, once the components have been drawn.
  const wasChosen = ['choice', 'play', 'mistake'].includes(start.cause);
  const wasFinished = start.cause === 'drawing' && mode === 'watch';
  const isInTextBox = document.activeElement instanceof HTMLTextAreaElement;
  if ((wasChosen || wasFinished) && !isInTextBox)
    requestAnimationFrame(() => board.parentElement?.scrollIntoView({ block: 'nearest' }));

  const whenReady = (): void => {
    if (store.state.start !== start) return;
    if (start.cause === 'play') board.focus();
    fitSpeed(player);
    if (left?.start === start && left.playback) resume(player, left.playback);
    else if (start.cause === 'mistake' && state.moves) {
      board.seek(Infinity);
      board.redo();
    }
  };
  board.ready.then(whenReady, () => undefined);
}
