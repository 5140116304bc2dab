import type { App } from '../app.ts';
import type { Document } from '../workspace.ts';

/** Puts a level of a document on the board, ready for the first key. */
export async function play(app: App, document: Document, index = 0): Promise<void> {
  const { workspace, board, player } = app;
  if (document === workspace.document) {
    workspace.select(index, 'play');
  } else {
    await workspace.open(document, { mode: 'play', index });
  }
  await board.ready.catch(() => undefined);
  if (player.game?.won) board.reset();
  board.focus();
}
