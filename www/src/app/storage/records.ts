// What is saved. docs/storage.md is the promise: a field may be added here if it is optional, and
// any other change needs a new version.

import { hex } from '../levels/level-text.ts';
import type { Content } from '../state/document.ts';
import type { PageMode } from '../state/state.ts';

export const VERSION = 1;

export interface SavedDocument extends Omit<Content, 'input'> {
  /** Empty where `file` is the key of the text, and `size` its length. */
  text: string;
  file?: string | undefined;
  size?: number | undefined;
  mode: PageMode;
  time: number;
}

export interface Records {
  /** By the level's content key. */
  best: { length: number; perfect: boolean; moves?: string };
  /** An attempt. Its id begins with the level's content key. */
  game: {
    moves: string;
    helped: boolean;
    won?: boolean;
    time?: number;
    level?: string | undefined;
  };
  /** Text that was typed, pasted or drawn, valid or not. */
  draft: SavedDocument;
  /** A file, a link or a pack, as it was opened. */
  opened: SavedDocument;
  /** One of "My levels". */
  level: { text: string; time: number };
  /** What symbols were said to mean. Its id is the symbols. */
  legend: { text: string; time: number };
  /** What to reopen. Only the first release wrote the last form. */
  last: { draft: string } | { opened: string } | { text: string; name?: string; index: number };
}

export type Kind = keyof Records;

type Fields = Record<string, unknown>;

const MODES: unknown[] = ['watch', 'play', 'search', 'edit'] satisfies PageMode[];

const isText = (value: unknown): boolean => typeof value === 'string';
const isFlag = (value: unknown): boolean => typeof value === 'boolean';
const isMoves = (value: unknown): boolean => isText(value) && /^[UDLRXNSWE]*$/.test(String(value));
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
const isTime = (value: unknown): boolean => isCount(value) && Number(value) <= 8.64e15;

const isSavedAs = (value: unknown): boolean =>
  isObject(value) && isText(value.id) && isCount(value.index) && isCount(value.count);
const isDrawn = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.every(
    (grid) => isObject(grid) && isCount(grid.index) && [grid.before, grid.after].every(isText),
  );
/** Whether all that are present pass the test. */
const optional = (test: (value: unknown) => boolean, ...values: unknown[]): boolean =>
  values.every((value) => value === undefined || test(value));

const isDocument = ({
  text,
  file,
  size,
  from,
  legend,
  drawn,
  mode,
  time,
  index,
  name,
  pack,
  savedAs,
}: Fields): boolean =>
  isText(text) &&
  MODES.includes(mode) &&
  isTime(time) &&
  optional(isText, file, from, legend, name, pack) &&
  optional(isDrawn, drawn) &&
  optional(isCount, size, index) &&
  optional(isSavedAs, savedAs);

const CHECKS: Record<Kind, (fields: Fields) => boolean> = {
  best: ({ length, perfect, moves }) =>
    isCount(length) && isFlag(perfect) && optional(isMoves, moves),
  game: ({ moves, helped, won, time, level }) =>
    isMoves(moves) &&
    isFlag(helped) &&
    optional(isFlag, won) &&
    optional(isTime, time) &&
    optional(isText, level),
  draft: isDocument,
  opened: isDocument,
  level: ({ text, time }) => isText(text) && isTime(time),
  legend: ({ text, time }) => isText(text) && isTime(time),
  last: ({ draft, opened, text, name, index }) =>
    text === undefined
      ? isText(draft ?? opened)
      : isText(text) && optional(isText, name) && isCount(index),
};

export const KINDS = Object.keys(CHECKS) as Kind[];

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isRecord<K extends Kind>(kind: K, value: unknown): value is Records[K] {
  return isObject(value) && CHECKS[kind](value);
}

/** An id that no other tab will choose. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map(hex).join('');
}

export function isBetter(score: Records['best'], than: Records['best'] | undefined): boolean {
  if (!than || score.length < than.length) return true;
  const saysMore =
    (score.perfect && !than.perfect) ||
    (!!score.moves && !than.moves && score.perfect === than.perfect);
  return score.length === than.length && saysMore;
}
