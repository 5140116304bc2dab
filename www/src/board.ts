// The entry of `tumblewall/board`, which defines the element wherever there is a page.

import type { TumblewallBoard } from './element/board-element.ts';
import { watchCodeBlocks } from './element/code-blocks.ts';
import { defineBoard } from './element/define.ts';

export type { BoardEvents } from './element/events.ts';
export type * from './player/figure/types.ts';
export type { TumblewallBoard };

if (defineBoard()) watchCodeBlocks();

declare global {
  interface HTMLElementTagNameMap {
    'tumblewall-board': TumblewallBoard;
  }
}
