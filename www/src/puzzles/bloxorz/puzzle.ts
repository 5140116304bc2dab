import type { Puzzle } from '../puzzle.ts';
import { editor } from './editor.ts';
import { painter } from './painter.ts';
import { charges } from './tiles.ts';
import { words } from './words.ts';

export const bloxorz: Puzzle = {
  madeOf: 'tiles',
  pieceCanLie: true,
  charges,
  painter,
  words,
  judge: { name: 'POJ 3322', file: 'poj3322.txt' },
  editor,
};
