import type { App } from '../app.ts';
import type { Document } from '../workspace.ts';

/** Puts a level of a document on the board, ready for the first key. */
export async function play(app: App, document: Document, index = 0): Promise<void> {
  const { workspace, board, player, main } = app;
  if (document === workspace.document) {
    workspace.mode = 'play';
    workspace.select(index);
  } else {
    await workspace.open(document, { mode: 'play', index });
  }
  await board.ready.catch(() => undefined);
  if (player.game?.won) board.reset();
  main.scrollIntoView({ block: 'nearest' });
  board.focus();
}
