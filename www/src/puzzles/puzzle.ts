import type { IconNode } from 'lucide';
import type { Layout, LevelAnalysis, Piece } from '#core';
import type { Painter } from '../paint/painter.ts';
import type { PageWords } from '../words/page.ts';
import type { Words } from '../words/words.ts';

/** All that the front end knows of one puzzle. Its rules are the core's. */
export interface Puzzle {
  /** Whether levels are made of what is on their cells, or of what is between them. */
  madeOf: 'tiles' | 'edges';
  /** Whether the piece can lie across two cells. */
  pieceCanLie: boolean;
  /** What a move on this level can be charged for, by the core's names. */
  charges(layout: Layout): Charge[];
  painter: Painter;
  words: PuzzleWords;
  judge: Judge;
  editor: Editor;
}

/** Which of a catalogue's messages say what. */
interface PuzzleWords {
  /** The letters of its moves: up, down, left and right. */
  letters: string;
  /** What a cell is, from its code in the layout. */
  cell(words: Words, code: number, layout: Layout): string;
  /** What the tint on an impossible level means. */
  whyImpossible(words: Words, layout: Layout, reach: Uint8Array): string;
}

export type Charge = 'floor' | 'fragile' | 'bridge' | 'switch' | 'split' | 'push';

/** The online judge's problem. */
export interface Judge {
  name: string;
  /** What its test file is saved as. */
  file: string;
}

export interface Editor {
  /** Of the menu item that starts an empty level. */
  blankIcon: IconNode;
  /** The first lays ground, and the second erases. */
  tools: [Tool, Tool, ...Tool[]];
  /** Whether the core counts its shortest solutions. */
  countsSolutions: boolean;
  /** What no shortest solution needs, and whether that is all of it. */
  unneeded(layout: Layout, insight: LevelAnalysis): { amounts: Amount[]; complete: boolean };
}

type Amount = [amount: number, of: keyof PageWords['editor']['amounts']];

export interface Tool {
  /** The catalogues have its name and its hint. */
  id: keyof PageWords['tools'];
  key: string;
  /** An icon, or a piece of a board to draw as one. */
  look: IconNode | Sample;
  /** Without one, a drag moves the board. */
  brush?: Brush;
  /** What it does with a rectangle, if it can draw one. */
  rectangle?: keyof PageWords['editor']['rectangles'];
  /** The code of the flaw in a draft that it puts right. */
  mends?: string;
}

/** What a drag does. It is data, so that embeds do not carry the editor. */
export type Brush =
  | { does: 'paint' | 'place' | 'placeAndWire'; tile: string }
  | { does: 'placeStart' | 'pickToWire' | 'buildWalls' | 'eraseWalls' };

/** A little board, of which the middle cell shows. */
export interface Sample {
  layout: Layout;
  piece?: Piece;
  /** The part of the icon that the cell fills. */
  size: number;
}
