import type { PuzzleName } from '#core';
import bloxorz from '../../../packs/bloxorz.txt';
import fiendish from '../../../packs/fiendish.txt';
import walls from '../../../packs/walls.txt';
import type { Content } from './document.ts';

/** A puzzle need not have one. */
export const PACKS: Partial<Record<PuzzleName, Content>> & { fiendish: Content } = {
  bloxorz: { pack: 'bloxorz', input: bloxorz },
  walls: { pack: 'walls', input: walls },
  fiendish: { pack: 'fiendish', input: fiendish },
};
