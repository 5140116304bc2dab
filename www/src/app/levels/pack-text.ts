// A pack in our own text.

import { words } from '../../words/page.ts';

/** `levels` are in our own text too. */
export function packText(name: string, levels: readonly string[]): string {
  const line = name.replace(/\p{Cc}/gu, ' ').trim() || words.pack.unnamed;
  return [`pack ${line}\n`, ...levels].join('\n');
}

/** For a text that has not been read. */
export function nameInText(text: string): string | undefined {
  return /^pack (.+)/.exec(text)?.[1];
}
