import type { Pen } from './pen.ts';

const LONGEST_SIDE = 512;

/** Colours the cell at a place in half cells. One that is coloured already changes only if `onTop`. */
type Plot = (x: number, y: number, pixel: number, onTop: boolean) => void;

/** Tints cells that are too small for shapes, with at most one pixel each. */
export function paintPixels(pen: Pen, plotAll: (plot: Plot) => void): void {
  const { left, top, right, bottom } = pen.visible;
  const cells = Math.ceil(Math.max(right - left, bottom - top, 1) / LONGEST_SIDE);
  const width = Math.ceil((right - left) / cells) || 1;
  const height = Math.ceil((bottom - top) / cells) || 1;
  const pixels = new Uint32Array(width * height);
  plotAll((x, y, pixel, onTop) => {
    const column = ((x - 1) >> 1) - left;
    const row = ((y - 1) >> 1) - top;
    if (column < 0 || column >= right - left) return;
    const at = Math.floor(row / cells) * width + Math.floor(column / cells);
    if (onTop || !pixels[at]) pixels[at] = pixel;
  });
  const { x, y, scale } = pen.camera;
  const size = cells * scale;
  const bitmap = { width, height, pixels };
  pen.surface.image(bitmap, x + left * scale, y + top * scale, width * size, height * size);
}
