import { ArrowRight } from 'lucide';
import { isTaken, keyName } from '../../player/keys.ts';
import { activeDialog, button } from '../../ui/dom.ts';
import type { App } from '../app.ts';
import { play } from './play.ts';

/** After a win, offers the level that follows in the open pack or file. */
export function offerNextLevel(app: App): void {
  const { workspace, player, main, onBoardChange } = app;
  const advance = (): void => void play(app, workspace.document, workspace.index + 1);
  const offer = button('Next level', advance, {
    icon: ArrowRight,
    key: 'Enter',
    class: 'primary next-level',
  });
  const refresh = (): void => {
    const { mode, shown, levels, index } = workspace;
    const won = player.game?.won && player.game.level.text === shown?.text;
    offer.hidden = !(mode === 'play' && player.mode === 'play' && won && levels[index + 1]);
  };
  refresh();
  onBoardChange(refresh);
  for (const topic of ['shown', 'levels'] as const) workspace.on(topic, refresh);
  document.addEventListener('keydown', (event) => {
    const free = !isTaken(event) && !activeDialog();
    if (free && !offer.hidden && keyName(event) === 'Enter') advance();
  });
  main.append(offer);
}
