// Tool icons, drawn by the painters that draw the board.

import type { Layout, Piece } from '#core';
import { isButton } from '../../board/bloxorz/tiles.ts';
import { CanvasSurface, paintThrough } from '../../board/picture.ts';
import { readTheme } from '../../board/theme.ts';

/** In CSS pixels. */
const SIDE = 28;

/** A little board, of which the middle cell shows. */
export interface Sample {
  layout: Layout;
  piece?: Piece;
  /** The part of the icon that the cell fills. */
  size: number;
}

function square(puzzle: Layout['puzzle'], cells: number[], wires: Layout['wires'] = []): Layout {
  const side = Math.sqrt(cells.length);
  return {
    puzzle,
    title: undefined,
    rows: side,
    columns: side,
    cells: Uint8Array.from(cells),
    wires,
  };
}

export function tileSample(tile: string): Sample {
  const wires = isButton(tile) ? [{ at: { row: 0, column: 0 }, targets: [] }] : [];
  return { layout: square('bloxorz', [tile.charCodeAt(0)], wires), size: 1 };
}

export const WALL_SAMPLE: Sample = {
  layout: square('walls', [0, 8, 0, 4, 3, 0, 0, 0, 0]),
  size: 0.75,
};

export const WALKER_SAMPLE: Sample = {
  layout: square('walls', Array(9).fill(0)),
  piece: { pose: 'walker', at: { row: 1, column: 1 } },
  size: 1,
};

/** The canvas has to be in the document, to know its colours. */
export function paintSample(canvas: HTMLCanvasElement, { layout, piece, size }: Sample): void {
  const ratio = Math.max(2, Math.ceil(devicePixelRatio));
  canvas.width = canvas.height = SIDE * ratio;
  const context = canvas.getContext('2d');
  if (!context) return;
  const scale = SIDE * size;
  const corner = (SIDE - scale * layout.rows) / 2;
  const camera = {
    width: SIDE,
    height: SIDE,
    x: corner,
    y: corner,
    scale,
    tilt: 0,
    detailed: true,
  };
  const frame = { layout, scene: { piece, changed: new Uint32Array(), won: false }, flat: true };
  paintThrough(camera, new CanvasSurface(context, ratio), frame, readTheme(canvas));
}
