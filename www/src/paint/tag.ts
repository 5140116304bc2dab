import type { Colour } from './colour.ts';
import { clamp, type Point, rounded } from './geometry.ts';
import type { Pen } from './pen.ts';

/** About how many times its size a text is wide. Chinese and emoji are square. */
export const widthOf = (text: string): number =>
  [...text].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 1 : 0.68), 0);

/** Writes text on a plate that faces the eye and stays in the picture. All is in pixels. */
export function paintTag(
  { surface, camera }: Pen,
  text: string,
  [x, y]: Point,
  wantedSize: number,
  [plate, ink]: [Colour, Colour],
): void {
  const length = Math.max(widthOf(text) + 0.6, 1.4);
  const size = Math.min(wantedSize, camera.width / length);
  const [halfX, halfY] = [(size * length) / 2, size * 0.7];
  const atX = clamp(x, halfX, camera.width - halfX);
  const atY = clamp(y, halfY, camera.height - halfY);
  const outline = rounded(halfX, halfY, size * 0.4).flatMap(([dx, dy]) => [atX + dx, atY + dy]);
  surface.fill([outline], plate);
  surface.text(text, atX, atY + size * 0.05, size, ink);
}
