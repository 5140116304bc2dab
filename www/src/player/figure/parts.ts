import type { Codec } from '../../ui/codecs.ts';
import { text } from '../../ui/codecs.ts';

const PARTS = ['board', 'route', 'caption', 'counts', 'queue', 'legend', 'controls'] as const;

/** What the attribute `show` can list. */
export type Part = (typeof PARTS)[number];

const namesIn = (list: string | null): string[] => list?.toLowerCase().match(/[^\s,]+/g) ?? [];

export const partList: Codec<string | null> = {
  ...text,
  expected: (list) =>
    namesIn(list).every((name) => PARTS.includes(name as Part)) ? undefined : PARTS,
};

/** With no list, nothing is hidden. */
export function hiddenParts(list: string | null): Part[] {
  const names = namesIn(list);
  return names.length > 0 ? PARTS.filter((part) => !names.includes(part)) : [];
}
