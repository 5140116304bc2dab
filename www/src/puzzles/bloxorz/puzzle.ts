import type { Words } from '../../words/words.ts';
import type { Puzzle } from '../puzzle.ts';
import { editor } from './editor.ts';
import { painter } from './painter.ts';
import * as tiles from './tiles.ts';

const TILE_NAMES: Record<string, keyof Words['puzzles']['bloxorz']['tiles']> = {
  [tiles.VOID]: 'void',
  [tiles.FRAGILE]: 'fragile',
  [tiles.GOAL]: 'goal',
  [tiles.SOFT_SWITCH]: 'soft',
  [tiles.HEAVY_SWITCH]: 'heavy',
  [tiles.SPLIT]: 'split',
  [tiles.PRESENT_BRIDGE]: 'bridge',
  [tiles.ABSENT_BRIDGE]: 'gap',
};

export const bloxorz: Puzzle = {
  madeOf: 'tiles',
  pieceCanLie: true,
  charges: tiles.charges,
  painter,
  words: {
    letters: 'UDLR',
    cell: ({ puzzles }, code) =>
      puzzles.bloxorz.tiles[TILE_NAMES[String.fromCharCode(code)] ?? 'floor'],
    whyImpossible: ({ puzzles: { bloxorz } }, { cells }, reach) =>
      reach[cells.indexOf(tiles.GOAL.charCodeAt(0))] ? bloxorz.onlyLies : bloxorz.confined,
  },
  judge: { name: 'POJ 3322', file: 'poj3322.txt' },
  editor,
};
