import type { SearchOption } from '#core';
import { partList } from '../player/settings.ts';
import { type Codec, flag, oneOf, speed, text } from '../ui/codecs.ts';

/** One for each of the core's options of a search. */
export const SEARCH_ATTRIBUTES = {
  algorithm: text,
  order: text,
  costs: text,
  visited: flag(true),
  labels: flag(false),
  compare: flag(false),
  layer: text,
  step: text,
} satisfies Record<SearchOption, unknown>;

/** Every attribute of the board. Each has a property of the same name, and is an option in a code block. */
export const ATTRIBUTES = {
  level: text,
  src: text,
  moves: text,
  mode: oneOf('watch', 'play', 'search'),
  autoplay: flag(false),
  loop: flag(false),
  speed,
  theme: oneOf('auto', 'light', 'dark'),
  controls: flag(true),
  fit: flag(false),
  show: partList,
  coordinates: flag(false),
  marks: text,
  ...SEARCH_ATTRIBUTES,
  editable: flag(false),
};

export type AttributeName = keyof typeof ATTRIBUTES;

export function isAttribute(name: string): name is AttributeName {
  return Object.hasOwn(ATTRIBUTES, name);
}

/** Gives each attribute a property that reads and writes it, unless the class has its own. */
export function reflect(prototype: HTMLElement): void {
  for (const [name, codec] of Object.entries<Codec<unknown>>(ATTRIBUTES)) {
    if (Object.hasOwn(prototype, name)) continue;
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: HTMLElement): unknown {
        return codec.read(this.getAttribute(name));
      },
      set(this: HTMLElement, value: unknown): void {
        const written = value === undefined || value === null ? null : codec.write(value);
        if (written === null) this.removeAttribute(name);
        else this.setAttribute(name, written);
      },
    });
  }
}

/** A property that was set before the element was defined hides the real one. */
export function adoptEarlyProperties(board: HTMLElement): void {
  for (const name of Object.keys(ATTRIBUTES).filter((each) => Object.hasOwn(board, each))) {
    const value: unknown = Reflect.get(board, name);
    Reflect.deleteProperty(board, name);
    try {
      Reflect.set(board, name, value);
    } catch (error) {
      // Bad marks must not keep the level from loading.
      reportError(error);
    }
  }
}
