import type { Colour } from './colour.ts';

const NAMES = ['background', 'ink', 'floor', 'fragile', 'wall', 'goal', 'piece', 'accent'] as const;

export type ThemeColour = (typeof NAMES)[number];

/** The colours of palette.css. The background is never painted, only matched. */
export type Theme = Record<ThemeColour, Colour> & { dark: boolean };

/** The theme of an element that is, or is inside, a host styled by palette.css. */
export function readTheme(element: Element): Theme {
  // Only a real colour property resolves the likes of `light-dark()` and `currentcolor`.
  const { style } = element as HTMLElement;
  const own = style.floodColor;
  const theme = {} as Theme;
  for (const name of NAMES) {
    style.floodColor = `var(--board-${name})`;
    theme[name] = parseColour(getComputedStyle(element).floodColor);
  }
  style.floodColor = own;
  const [red, green, blue] = theme.background;
  theme.dark = red + green + blue < 384;
  return theme;
}

let converter: CanvasRenderingContext2D | null | undefined;

/** One of the theme's own, or a CSS colour that does not depend on the page. */
export function colourNamed(name: string): Colour | ThemeColour | undefined {
  const own = NAMES.find((each) => each === name);
  if (own || /var\(|currentcolor|light-dark|inherit|initial|unset|revert/i.test(name)) return own;
  return CSS.supports('flood-color', name) ? parseColour(name) : undefined;
}

export function parseColour(colour: string): Colour {
  if (/^rgba?\([\d., ]+\)$/.test(colour)) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
    return [red, green, blue, alpha];
  }
  // A canvas converts every other notation.
  converter ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!converter) return [0, 0, 0, 1];
  converter.clearRect(0, 0, 1, 1);
  converter.fillStyle = colour;
  converter.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = converter.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}
