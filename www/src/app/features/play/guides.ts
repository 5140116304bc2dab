// The rules that a player is told, each with its picture.

import type { Layout, PuzzleName } from '#core';
import { sample } from '../../../puzzles/bloxorz/editor.ts';
import * as tiles from '../../../puzzles/bloxorz/tiles.ts';
import type { Sample } from '../../../puzzles/puzzle.ts';
import { WALKER_SAMPLE, WALL_SAMPLE } from '../../../puzzles/walls/editor.ts';
import type { PageWords } from '../../../words/page.ts';

export interface Rule {
  id: keyof PageWords['rules'];
  picture: Sample;
  /** Without it, the rule holds in every level. */
  appliesTo?(layout: Layout): boolean;
}

function tileRule(id: Rule['id'], ...symbols: [string, ...string[]]): Rule {
  return {
    id,
    picture: sample(symbols[0]),
    appliesTo: ({ cells }) => symbols.some((symbol) => cells.includes(symbol.charCodeAt(0))),
  };
}

/** The goal sums up the `basics`. Each of the `others` needs a word of its own. */
export const GUIDES: Record<PuzzleName, { basics: Rule[]; others: Rule[] }> = {
  bloxorz: {
    basics: [
      {
        id: 'block',
        picture: { ...sample(tiles.FLOOR), piece: { pose: 'upright', at: { row: 0, column: 0 } } },
      },
      tileRule('goal', tiles.GOAL),
    ],
    others: [
      tileRule('fragile', tiles.FRAGILE),
      tileRule('soft', tiles.SOFT_SWITCH),
      tileRule('heavy', tiles.HEAVY_SWITCH),
      tileRule('bridge', tiles.ABSENT_BRIDGE, tiles.PRESENT_BRIDGE),
      tileRule('split', tiles.SPLIT),
    ],
  },
  walls: {
    basics: [{ id: 'walker', picture: WALKER_SAMPLE }],
    others: [{ id: 'walls', picture: WALL_SAMPLE }],
  },
};

export function rulesIn(layout: Layout, rules: Rule[]): Rule[] {
  return rules.filter(({ appliesTo }) => appliesTo?.(layout) ?? true);
}
