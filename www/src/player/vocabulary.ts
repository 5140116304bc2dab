import type { Layout, PuzzleName } from '#core';
import type { Direction } from '../board/frame.ts';

/** How one puzzle is spoken of. */
export interface Vocabulary {
  name: string;
  directions: Record<Direction, string>;
  /** What a cell is, from its code in the layout. */
  cell(code: number): string;
  /** What the tint on an impossible level means. */
  whyImpossible(layout: Layout, reach: Uint8Array): string;
}

const TILES: Record<string, string> = {
  '#': 'void',
  E: 'fragile',
  O: 'goal',
  s: 'soft switch',
  H: 'heavy switch',
  T: 'split tile',
  '+': 'bridge',
  '-': 'absent bridge',
};

const SIDES = ['west', 'north', 'east', 'south'];

export const VOCABULARIES: Record<PuzzleName, Vocabulary> = {
  bloxorz: {
    name: 'Bloxorz',
    directions: { up: 'up', down: 'down', left: 'left', right: 'right' },
    cell: (code) => TILES[String.fromCharCode(code)] ?? 'floor',
    whyImpossible: ({ cells }, reach) =>
      reach[cells.indexOf('O'.charCodeAt(0))]
        ? 'The block reaches the goal, but can only lie there, never stand.'
        : 'The block can reach only the tinted tiles.',
  },
  walls: {
    name: 'Wall Pushers',
    directions: { up: 'north', down: 'south', left: 'west', right: 'east' },
    cell(code) {
      const walls = SIDES.filter((_, bit) => (code >> bit) & 1);
      return walls.length > 0 ? `walls ${walls.join(', ')}` : 'no walls';
    },
    whyImpossible: () => 'The walker can reach at most the tinted cells, and cannot leave.',
  },
};
