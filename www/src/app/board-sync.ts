import { isTaken } from '../player/keys.ts';
import { activeDialog } from '../ui/dom.ts';
import type { App } from './app.ts';

/** Keeps the board showing what the workspace says, and gives it the keys that nothing else took. */
export function mountBoard({ workspace, board, player, main }: App): void {
  // Told outright, because a hidden board cannot see the page's colours change.
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const retheme = (): void => board.setAttribute('theme', dark.matches ? 'dark' : 'light');
  dark.addEventListener('change', retheme);
  retheme();
  const showFailure = (): void => {
    // With no good board to keep, as after a damaged link, the board says what is wrong.
    const { shown, document, mode } = workspace;
    if (shown || mode === 'edit') return;
    const level = typeof document.input === 'string' ? document.input : null;
    Object.assign(board, { level, mode, moves: null });
  };
  workspace.on('levels', showFailure);
  workspace.on('shown', () => {
    const { shown, levels, index, mode, moves = null } = workspace;
    board.hidden = mode === 'edit';
    // On a phone, what was chosen in the panel appears above it.
    const isInTextBox = document.activeElement instanceof HTMLTextAreaElement;
    if (!workspace.by && !isInTextBox) main.scrollIntoView({ block: 'nearest' });
    // Emptied, it neither searches on unseen nor comes back showing the route from before.
    if (mode === 'edit') board.level = null;
    if (mode === 'edit' || !shown) return showFailure();
    const unchanged = board.level === shown.text && board.mode === mode && board.moves === moves;
    player.known = { ...shown, link: undefined };
    Object.assign(board, { level: shown.text, mode, moves });
    // The search view has no need of the result, but the summary has.
    if (mode === 'search') board.solve().catch(() => undefined);
    if (!unchanged || mode !== 'watch' || workspace.by === 'typing' || !levels[index]) return;
    // A board that is still loading or searching will start by itself.
    if (player.game?.level.text !== shown.text || player.solving?.running) return;
    // Solve, pressed again.
    board.reset();
    void board.solve().then(
      () => board.mode === 'watch' && board.play(),
      () => undefined,
    );
  });
  document.addEventListener('keydown', (event) => {
    const free = !event.defaultPrevented && !isTaken(event) && !activeDialog();
    if (free && !board.hidden) player.press(event);
  });
}
