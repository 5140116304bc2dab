// A pack in our own text.

import type { LevelData } from '#core';
import { words } from '../../words/page.ts';

type Levels = readonly (LevelData | undefined)[];

/** `levels` are in our own text too. */
export function packText(name: string, levels: readonly string[]): string {
  const line = name.replace(/\p{Cc}/gu, ' ').trim() || words.pack.unnamed;
  return [`pack ${line}\n`, ...levels].join('\n');
}

/** For a text that has not been read. */
export function nameInText(text: string): string | undefined {
  return /^pack (.+)/.exec(text)?.[1];
}

/** Of levels that were read from a pack. */
export function packName(levels: Levels): string | undefined {
  return levels[0]?.pack === '' ? words.pack.unnamed : levels[0]?.pack;
}

/** What the open document is called, be it a pack or only a file of several levels. */
export function nameOf(levels: Levels, file: string | undefined): string {
  return packName(levels) ?? file?.replace(/\.\w+$/, '') ?? words.pack.unnamed;
}
