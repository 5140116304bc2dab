import type { Colour } from '../../../paint/colour.ts';
import { type Bitmap, type Path, type Surface, upload } from '../../../paint/surface.ts';
import { type Child, svg } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';

/** Collects what is painted as an SVG document. */
export class SvgSurface implements Surface {
  /** Shapes that painters snap to pixels stay true under some zoom. */
  readonly ratio = 4;
  readonly #root: SVGElement;

  constructor(width: number, height: number, title: Child) {
    const look = {
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
      'font-family': 'system-ui, sans-serif',
      // Viewers choose the shapes of Chinese characters by it.
      lang: words.language,
    };
    this.#root = svg(
      'svg',
      { width, height, viewBox: `0 0 ${width} ${height}`, ...look },
      svg('title', {}, title),
    );
  }

  fill(polygons: readonly Path[], colour: Colour): void {
    if (polygons.length > 0)
      this.#root.append(svg('path', { d: outline(polygons), ...paint('fill', colour) }));
  }

  stroke(paths: readonly Path[], colour: Colour, width: number): void {
    const line = { fill: 'none', ...paint('stroke', colour), 'stroke-width': round(width) };
    if (paths.length > 0) this.#root.append(svg('path', { d: outline(paths), ...line }));
  }

  text(text: string, x: number, y: number, size: number, colour: Colour): void {
    const font = {
      'font-size': round(size),
      'font-weight': 600,
      'text-anchor': 'middle',
      'dominant-baseline': 'central',
    };
    this.#root.append(
      svg('text', { x: round(x), y: round(y), ...font, ...paint('fill', colour) }, text),
    );
  }

  image(bitmap: Bitmap, x: number, y: number, width: number, height: number): void {
    const look = { preserveAspectRatio: 'none', 'image-rendering': 'pixelated' };
    this.#root.append(
      svg('image', { x, y, width, height, ...look, href: upload(bitmap).toDataURL() }),
    );
  }

  toString(): string {
    return new XMLSerializer().serializeToString(this.#root);
  }
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

function outline(paths: readonly Path[]): string {
  return paths.map((path) => (path.length > 0 ? `M${path.map(round).join(' ')}` : '')).join('');
}

/** As SVG 1.1 has it, since drawing programs do not all read `rgba()`. */
function paint(
  role: string,
  [red, green, blue, alpha]: Colour,
): Record<string, string | number | undefined> {
  const opacity = alpha < 1 ? Math.round(alpha * 1000) / 1000 : undefined;
  return {
    [role]: `rgb(${[red, green, blue].map(Math.round).join()})`,
    [`${role}-opacity`]: opacity,
  };
}
