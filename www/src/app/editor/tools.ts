import { Cable, Eraser, type IconNode, Scaling } from 'lucide';
import type { PuzzleName } from '#core';
import * as tiles from '../../board/bloxorz/tiles.ts';
import {
  type Brush,
  buildWalls,
  eraseWalls,
  paint,
  pickToWire,
  place,
  placeAndWire,
  placeStart,
} from './brushes.ts';
import { type Sample, tileSample, WALKER_SAMPLE, WALL_SAMPLE } from './swatch.ts';

export interface Tool {
  name: string;
  key: string;
  /** An icon, or a piece of a board to draw as one. */
  look: IconNode | Sample;
  hint: string;
  /** Without one, a drag moves the board. */
  brush?: Brush;
  /** The hint while it draws rectangles, if it can. */
  boxHint?: string;
}

const FILL = 'Drag from corner to corner to fill.';

function painting(name: string, key: string, tile: string, hint: string): Tool {
  return { name, key, look: tileSample(tile), hint, brush: paint(tile), boxHint: FILL };
}

function wired(name: string, key: string, tile: string, hint: string): Tool {
  return { name, key, look: tileSample(tile), hint, brush: placeAndWire(tile) };
}

export const RESIZE: Tool = { name: 'Resize', key: 'z', look: Scaling, hint: '' };

/** Each puzzle's first tool lays ground, and its second erases. */
export const TOOLS: Record<PuzzleName, [Tool, Tool, ...Tool[]]> = {
  bloxorz: [
    painting('Floor', 'f', tiles.FLOOR, 'Drag to lay floor.'),
    { ...painting('Erase', 'v', tiles.VOID, 'Drag to take tiles away.'), look: Eraser },
    painting('Fragile', 'e', tiles.FRAGILE, 'It breaks under the upright block.'),
    {
      name: 'Start',
      key: 'x',
      look: tileSample(tiles.START),
      hint: 'Pick a cell to stand the block on, or drag to lay it down.',
      brush: placeStart,
    },
    {
      name: 'Goal',
      key: 'o',
      look: tileSample(tiles.GOAL),
      hint: 'Pick a cell for the hole.',
      brush: place(tiles.GOAL),
    },
    wired('Split', 't', tiles.SPLIT, 'It splits the upright block into two cubes.'),
    wired('Soft', 's', tiles.SOFT_SWITCH, 'A switch that any part of the block presses.'),
    wired('Heavy', 'h', tiles.HEAVY_SWITCH, 'A switch that only the upright block presses.'),
    painting('Bridge', 'b', tiles.PRESENT_BRIDGE, 'A bridge that starts present.'),
    painting('Gap', 'g', tiles.ABSENT_BRIDGE, 'A bridge that starts absent.'),
    {
      name: 'Wire',
      key: 'w',
      look: Cable,
      hint: 'Pick a switch or a split tile to change its wires.',
      brush: pickToWire,
    },
    RESIZE,
  ],
  walls: [
    {
      name: 'Wall',
      key: 'f',
      look: WALL_SAMPLE,
      hint: 'Pick an edge, or drag along the lines.',
      brush: buildWalls,
      boxHint: 'Drag over cells to wall them in.',
    },
    {
      name: 'Erase',
      key: 'v',
      look: Eraser,
      hint: 'Drag through walls. A gap in the border is an exit.',
      brush: eraseWalls,
      boxHint: 'Drag over cells to clear the walls between them.',
    },
    {
      name: 'Start',
      key: 'x',
      look: WALKER_SAMPLE,
      hint: 'Pick a cell for the walker.',
      brush: placeStart,
    },
    RESIZE,
  ],
};
