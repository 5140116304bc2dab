// What the page's playback takes along to another level, or another language.

import type { Player } from '../../../player/player.ts';
import { SEARCH_SPEEDS } from '../../../player/search/search-view.ts';
import { speedsFor } from '../../../player/transport.ts';

export interface Playback {
  cursor: number;
  playing: boolean;
  speed: number;
}

/** That of Watch, once it has moves. The state holds the place in a game or a search. */
export function playbackOf({ mode, game, view, settings }: Player): Playback | undefined {
  if (mode !== 'watch' || !game?.moves || !view) return undefined;
  const { cursor, moves } = game;
  return { cursor, playing: view.playing && cursor < moves.length, speed: settings.speed };
}

export function resume({ view, settings }: Player, { cursor, playing, speed }: Playback): void {
  settings.speed = speed;
  view?.seek(cursor);
  if (playing) view?.play();
}

/** A speed that was chosen earlier holds only where the menu offers it. */
export function fitSpeed({ mode, game, view, settings }: Player): void {
  const offered = mode === 'search' ? SEARCH_SPEEDS : speedsFor(game?.moves.length ?? 0);
  if (mode === 'play' || offered.includes(settings.speed)) return;
  settings.speed = 1;
  view?.update();
}
