// Telling a writer of a slip in an attribute, which the board would otherwise pass over.

import type { Layout } from '#core';
import { markLines, readLine } from '../player/figure/read-marks.ts';
import type { Mark } from '../player/figure/types.ts';
import type { Words } from '../words/words.ts';
import { ATTRIBUTES, type AttributeName, isAttribute } from './attributes.ts';

const NAMES = Object.keys(ATTRIBUTES) as AttributeName[];

/** The attribute that has this name, or one that is a single slip of the keys from it. */
export function intendedAttribute(written: string): AttributeName | undefined {
  const name = written.toLowerCase();
  return isAttribute(name) ? name : NAMES.find((known) => isOneSlipApart(name, known));
}

export function attributeWarnings(board: Element, { options }: Words): string[] {
  return [...board.attributes].flatMap(({ name, value }) => {
    const intended = intendedAttribute(name);
    if (!intended) return [];
    if (intended !== name) return options.misspelt({ written: name, intended });
    // Templates write an empty value for none, and HTML allows `loop="loop"`.
    if (value === '' || value === name) return [];
    const expected = ATTRIBUTES[intended].expected?.(value);
    if (expected === 'positive') return options.notPositive({ option: name, value });
    return expected ? options.notAChoice({ option: name, value, choices: expected }) : [];
  });
}

/** Of the lines that cannot be read, and of cells that the level does not have. */
export function markWarnings(board: Element, { options }: Words, layout?: Layout): string[] {
  const { rows = Infinity, columns = Infinity } = layout ?? {};
  const isOutside = (mark: Mark): boolean => {
    // A walker who has won is just off the board.
    const ring = Number('position' in mark && mark.position.pose === 'walker');
    const within = (count: number, most: number) => count > -ring && count <= most + ring;
    const cells = 'position' in mark ? mark.position.cells : [mark];
    return !cells.every(({ row, column }) => within(row, rows) && within(column, columns));
  };
  return markLines(board.getAttribute('marks')).flatMap((line) => {
    const marks = readLine(line);
    if (marks.length === 0) return options.badMark({ line });
    return marks.some(isOutside) ? options.markOutside({ line }) : [];
  });
}

/** A letter too many, too few or wrong, or two swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  if (at < 0) return b.length === a.length + 1;
  const [x, y] = [a.slice(at), b.slice(at)];
  const swapped = x.charAt(1) + x.charAt(0) + x.slice(2);
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || swapped === y;
}
