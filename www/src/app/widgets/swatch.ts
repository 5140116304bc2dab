// Tool icons, drawn by the painters that draw the board.

import { paintThrough } from '../../board/picture.ts';
import { UNCHANGED } from '../../paint/frame.ts';
import { CanvasSurface } from '../../paint/surface.ts';
import { readTheme } from '../../paint/theme.ts';
import type { Sample } from '../../puzzles/puzzle.ts';

/** `side` is in CSS pixels. Without a theme, the canvas has to be in the document to know its own. */
export function paintSample(
  canvas: HTMLCanvasElement,
  { layout, piece, size }: Sample,
  side = 28,
  theme = readTheme(canvas),
): void {
  const ratio = Math.max(2, Math.ceil(devicePixelRatio));
  canvas.width = canvas.height = side * ratio;
  const context = canvas.getContext('2d');
  if (!context) return;
  const scale = side * size;
  const corner = (side - scale * layout.rows) / 2;
  const place = { width: side, height: side, x: corner, y: corner };
  const camera = { ...place, scale, tilt: 0, detailed: true };
  const frame = { layout, scene: { piece, changed: UNCHANGED, won: false }, flat: true };
  paintThrough(camera, new CanvasSurface(context, ratio), frame, theme);
}
