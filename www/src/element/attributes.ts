import { flag, oneOf, speed, text } from '../ui/codecs.ts';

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
  algorithm: text,
  layer: text,
  order: text,
  labels: flag(false),
  visited: flag(true),
  editable: flag(false),
};

export type AttributeName = keyof typeof ATTRIBUTES;
