// A level in our own text, apart from its title.

const TITLE_LINE = /\ntitle ([^\n]*)/;

export function titleOf(text: string): string | undefined {
  return TITLE_LINE.exec(text)?.[1];
}

export function withTitle(text: string, title: string): string {
  const line = title.replace(/\p{Cc}/gu, ' ').trim();
  return text.replace(TITLE_LINE, '') + (line && `title ${line}\n`);
}

/** Whether two levels differ at most in their titles. */
export function isSameBoard(first: string, second: string): boolean {
  return first === second || withTitle(first, '') === withTitle(second, '');
}

/** 64 bits that stand for a level, whatever it is called. Saved scores depend on them for good. */
export function contentKey(text: string): string {
  const content = withTitle(text, '');
  let [first, second] = [0x811c9dc5, content.length];
  for (let index = 0; index < content.length; index++) {
    const code = content.charCodeAt(index);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ code, 0x85ebca6b);
  }
  return hex(first) + hex(second);
}

export function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0');
}
