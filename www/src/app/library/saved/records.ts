// What is saved. docs/storage.md is the promise: a change here needs a new version.

import type { PageMode } from '../../workspace.ts';

export const VERSION = 1;

export interface Records {
  /** By the level's content. */
  best: { length: number; perfect: boolean };
  /** By the level's content. `helped` is set once the solver, or a link, has made some moves. */
  game: { moves: string; helped: boolean };
  /** Text that was typed or drawn, valid or not. */
  draft: { text: string; from?: string | undefined; mode: PageMode; time: number };
  /** One of "My levels". */
  level: { text: string; time: number };
  /** What to reopen: a draft, or a level of some text. */
  last: { draft: string } | { text: string; name?: string | undefined; index: number };
}

export type Kind = keyof Records;

type Fields = Record<string, unknown>;

const MODES: unknown[] = ['watch', 'play', 'search', 'edit'] satisfies PageMode[];

const isText = (value: unknown): boolean => typeof value === 'string';
const isTextOrAbsent = (value: unknown): boolean => value === undefined || isText(value);
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
const isTime = (value: unknown): boolean => isCount(value) && Number(value) <= 8.64e15;

const CHECKS: Record<Kind, (fields: Fields) => boolean> = {
  best: ({ length, perfect }) => isCount(length) && typeof perfect === 'boolean',
  game: ({ moves, helped }) =>
    isText(moves) && /^[UDLRXNSWE]*$/.test(String(moves)) && typeof helped === 'boolean',
  draft: ({ text, from, mode, time }) =>
    isText(text) && isTextOrAbsent(from) && MODES.includes(mode) && isTime(time),
  level: ({ text, time }) => isText(text) && isTime(time),
  last: ({ draft, text, name, index }) =>
    draft === undefined ? isText(text) && isTextOrAbsent(name) && isCount(index) : isText(draft),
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

export function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0');
}

export function isBetter(score: Records['best'], than: Records['best'] | undefined): boolean {
  if (!than || score.length < than.length) return true;
  return score.length === than.length && score.perfect && !than.perfect;
}
