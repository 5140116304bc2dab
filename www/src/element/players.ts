import type { Player } from '../player/player.ts';

/** The player inside each board, for our own page. It is no part of the element's surface. */
export const players = new WeakMap<Element, Player>();
