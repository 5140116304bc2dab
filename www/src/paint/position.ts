import type { Cell, Direction, Layout, Piece } from '#core';
import { type Frame, UNCHANGED } from './frame.ts';
import { between, type Point, smooth } from './geometry.ts';
import { memo } from './memo.ts';
import { eventOf, phases } from './timing.ts';

export const VECTORS: Record<Direction, Point> = {
  left: [-1, 0],
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
};

/** Whether a maze cell with this code has a wall on one side. */
export const isWalled = ({ sides }: Layout, code: number, side: Direction): boolean =>
  Boolean((code >> sides.indexOf(side)) & 1);

export const canSplit = ({ wires }: Layout): boolean =>
  wires.some(({ targets }) => targets[0]?.verb === 'split');

export const middle = ({ row, column }: Cell): Point => [column + 0.5, row + 0.5];

export const same = (a: Cell, b: Cell | undefined) => a.row === b?.row && a.column === b.column;

/** The middle of the part that moves. */
export const centre = (piece: Piece): Point =>
  piece.pose === 'lying'
    ? between(middle(piece.first), middle(piece.second), 0.5)
    : middle(piece.pose === 'cubes' ? piece.active : piece.at);

/** Where the piece is at this instant, leaving out falls and bumps. */
export function piecePoint({ scene, motion }: Frame): Point | undefined {
  if (!scene.piece) return undefined;
  if (!motion || motion.report.refusal) return centre(scene.piece);
  const [step, aftermath] = phases(motion);
  const end = motion.after.piece ?? scene.piece;
  const landing = centre(eventOf(motion, 'moved')?.to ?? end);
  return between(between(centre(scene.piece), landing, step), centre(end), smooth(aftermath));
}

const workingCopy = memo((layout: Layout) => ({
  cells: layout.cells.slice(),
  changed: UNCHANGED,
}));

/** Every cell's code in the frame's scene. It holds until the next call for the same layout. */
export function cellsOf({ layout, scene }: Frame): Uint8Array {
  if (!scene.changed.places.length) return layout.cells;
  const copy = workingCopy(layout);
  if (copy.changed !== scene.changed) {
    const { places, codes } = scene.changed;
    for (const place of copy.changed.places) copy.cells[place] = layout.cells[place] ?? 0;
    places.forEach((place, entry) => {
      copy.cells[place] = codes[entry] ?? 0;
    });
    copy.changed = scene.changed;
  }
  return copy.cells;
}
