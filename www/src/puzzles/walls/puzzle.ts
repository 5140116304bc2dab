import { isWalled } from '../../paint/position.ts';
import type { Puzzle } from '../puzzle.ts';
import { editor } from './editor.ts';
import { painter } from './painter.ts';

export const walls: Puzzle = {
  madeOf: 'edges',
  pieceCanLie: false,
  charges: () => ['floor', 'push'],
  painter,
  words: {
    letters: 'NSWE',
    cell({ puzzles: { walls } }, code, layout) {
      const sides = layout.sides.filter((side) => isWalled(layout, code, side));
      return sides.length > 0 ? walls.walls({ sides }) : walls.noWalls;
    },
    whyImpossible: ({ puzzles }) => puzzles.walls.confined,
  },
  judge: { name: 'UVa 10384', file: 'uva10384.txt' },
  editor,
};
