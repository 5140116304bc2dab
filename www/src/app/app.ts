import type { TumblewallBoard } from '../element/board-element.ts';
import type { Player } from '../player/player.ts';
import type { Menu } from './menu.ts';
import type { Workspace } from './workspace.ts';

/** What each part of the page is given when it is mounted. */
export interface App {
  workspace: Workspace;
  board: TumblewallBoard;
  player: Player;
  /** Called after any change of the board's game or search. */
  onBoardChange(listener: () => void): void;
  /** Beside the mode tabs. */
  actions: HTMLElement;
  /** The header's menu, for what is seldom wanted. */
  menu: Menu;
  /** In the Share dialog, for other ways to pass a level on. */
  shareActions: HTMLElement;
  /** The large area, which holds the board. */
  main: HTMLElement;
  /** The side panel. */
  panel: HTMLElement;
}
