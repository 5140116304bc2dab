// A pack in our own text, or in a saved page.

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

/** The start of a saved page has the tag that holds its pack. */
const HEAD_BYTES = 2048;

/** The pack's link, if the file is a pack that was saved as a web page. */
export function packInPage(file: string | Uint8Array): string | undefined {
  if (typeof file === 'string') return undefined;
  const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
  if (!text(file.subarray(0, HEAD_BYTES)).includes('name="tumblewall-pack"')) return undefined;
  const page = new DOMParser().parseFromString(text(file), 'text/html');
  return page.querySelector<HTMLMetaElement>('meta[name=tumblewall-pack]')?.content;
}
