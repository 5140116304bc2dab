// What is saved. docs/storage.md is the promise: a field may be added here if it is optional, and
// any other change needs a new version.

import * as v from 'valibot';
import { hex } from '../levels/level-text.ts';

export const VERSION = 2;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Time = v.pipe(Count, v.maxValue(8.64e15));
export const Mode = v.picklist(['watch', 'play', 'search', 'edit']);
export const MaybeText = v.optional(v.string());
const Moves = v.pipe(v.string(), v.regex(/^[UDLRXNSWE]*$/));
const Side = v.picklist(['up', 'down', 'left', 'right']);
const Transform = v.union([
  v.picklist(['rotate', 'mirror', 'flip']),
  v.strictObject({ grow: Side }),
  v.strictObject({ shrink: Side }),
]);
const DrawnGrid = v.object({
  index: Count,
  before: v.string(),
  after: v.string(),
  transforms: v.optional(v.array(Transform)),
});

/** A text, and how to read it. `text` is empty where `file` is its key and `size` its length. */
export const StoredText = v.object({
  text: v.string(),
  file: MaybeText,
  size: v.optional(Count),
  from: MaybeText,
  legend: MaybeText,
  drawn: v.optional(v.pipe(v.array(DrawnGrid), v.readonly())),
});
export type StoredText = v.InferOutput<typeof StoredText>;

/** A student's file. Its text is in storage under the key `file`, and in an export in `text`. */
const SavedOutput = v.object({
  name: v.string(),
  /** Tells a file that is added again from another of its name. */
  stamp: v.string(),
  file: MaybeText,
  text: MaybeText,
  problem: v.optional(v.picklist(['tooLarge', 'unsaved', 'unreadable', 'lost'])),
});
export type SavedOutput = v.InferOutput<typeof SavedOutput>;

export const SavedClass = v.object({
  wanted: v.picklist(['moves', 'count', 'win']),
  outputs: v.array(SavedOutput),
});
export type SavedClass = v.InferOutput<typeof SavedClass>;

const SCHEMAS = {
  /** By the level's content key. */
  best: v.object({ length: Count, perfect: v.boolean(), moves: v.optional(Moves) }),
  /** An attempt. Its id begins with the level's content key. */
  game: v.object({
    moves: Moves,
    helped: v.boolean(),
    hints: v.optional(Count),
    won: v.optional(v.boolean()),
    time: v.optional(Time),
    level: MaybeText,
  }),
  /** A level of the day that was opened, and its best win. Its id begins with the level's content key. */
  day: v.object({
    date: v.pipe(v.string(), v.isoDate()),
    puzzle: v.string(),
    level: v.string(),
    result: v.optional(v.object({ length: Count, shortest: v.optional(Count), hints: Count })),
  }),
  /** Whether the sound is off, and the rules that the banner has explained. */
  player: v.object({ muted: v.optional(v.boolean()), taught: v.optional(v.array(v.string())) }),
  document: v.object({
    now: StoredText,
    /** What it held when it was opened for its latest changes. */
    opened: v.optional(StoredText),
    name: MaybeText,
    pack: MaybeText,
    index: v.optional(Count),
    mode: Mode,
    time: Time,
    /** When it went into the bin. */
    deleted: v.optional(Time),
    class: v.optional(SavedClass),
  }),
  /** What symbols were said to mean. Its id is the symbols. */
  legend: v.object({ text: v.string(), time: Time }),
  /** What to reopen: a document, or what was only looked at. */
  last: v.union([
    v.object({ document: v.string(), index: v.optional(Count), mode: v.optional(Mode) }),
    v.object({
      content: v.object({
        input: v.string(),
        from: MaybeText,
        index: v.optional(Count),
        name: MaybeText,
        pack: MaybeText,
        challenge: v.optional(Count),
      }),
      mode: Mode,
    }),
  ]),
};

export type Kind = keyof typeof SCHEMAS;
export type Records = { [K in Kind]: v.InferOutput<(typeof SCHEMAS)[K]> };
export type SavedDocument = Records['document'];
export type Entry = { [K in Kind]: [kind: K, id: string, record: Records[K]] }[Kind];

export const KINDS = Object.keys(SCHEMAS) as Kind[];

export function isRecord<K extends Kind>(kind: K, value: unknown): value is Records[K] {
  return v.is(SCHEMAS[kind], value);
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

export function latestFirst<ListedDocument extends [string, { time?: number }]>(
  all: ListedDocument[],
): ListedDocument[] {
  return all.sort(([, a], [, b]) => (b.time ?? 0) - (a.time ?? 0));
}
