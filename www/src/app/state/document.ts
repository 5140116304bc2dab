// What the user works on, and its undo history.

import type { Source } from '../../engine/entries.ts';

/** The most that is kept for undo, in versions and in characters. */
const UNDO_STEPS = 1000;
const UNDO_CHARACTERS = 32 << 20;

/** A document's text or bytes, and how to read it. A legend is here only once it is accepted. */
export interface Text extends Omit<Source, 'start'> {
  /** Under a legend the text stays as its author wrote it, and what is drawn is kept beside it. */
  drawn?: readonly DrawnGrid[] | undefined;
}

/** The grid numbered `index`, in our text: as the legend gave it, and after the drawing. */
export interface DrawnGrid {
  index: number;
  before: string;
  after: string;
}

/** A text and its chosen level, from 0. */
export interface Version extends Text {
  index: number;
}

/** What a document begins with. */
export interface Content extends Text {
  index?: number | undefined;
  /** Of the file or pack. */
  name?: string | undefined;
  /** The id of the pack that this is an unchanged copy of. */
  pack?: string | undefined;
  /** The one of "My levels" that saving updates, while the levels have not moved. */
  savedAs?: { id: string; index: number; count: number } | undefined;
}

export interface Document extends Content {
  id: string;
  /** A draft is the user's work. Anything else was only opened, and its first edit makes a draft. */
  kind: 'draft' | 'opened';
  index: number;
  past: readonly Version[];
  future: readonly Version[];
  /** Edits that follow one another in the same run are undone together. */
  run?: string | undefined;
  /** The level that it was opened at by a link to be played, whose sender awaits the result. */
  challenge?: number | undefined;
  /** The ids of the documents that Undo and Redo lead to, past this one's own history. */
  replaced?: string | undefined;
  replacedBy?: string | undefined;
}

export function newDocument(id: string, kind: Document['kind'], content: Content): Document {
  return { ...content, id, kind, index: content.index ?? 0, past: [], future: [] };
}

export function isBlank({ input }: Source): boolean {
  return typeof input === 'string' && !/\S/.test(input);
}

export function edited(
  document: Document,
  change: Partial<Text>,
  run: string | undefined,
): Document {
  const continues = run !== undefined && run === document.run;
  const past = continues ? document.past : trimmed([...document.past, versionOf(document)]);
  return { ...document, ...change, past, future: [], run, replacedBy: undefined };
}

export function undone(document: Document): Document {
  const { past, future } = document;
  const history = { past: past.slice(0, -1), future: [...future, versionOf(document)] };
  return past.length > 0 ? { ...document, ...past.at(-1), ...history, run: undefined } : document;
}

export function redone(document: Document): Document {
  const { past, future } = document;
  const history = { past: [...past, versionOf(document)], future: future.slice(0, -1) };
  return future.length > 0
    ? { ...document, ...future.at(-1), ...history, run: undefined }
    : document;
}

/** The document with nothing left to redo. */
export function fullyRedone(document: Document): Document {
  return document.future.reduce(redone, document);
}

/** The last of some documents or versions that fit within both limits. */
export function newest<Item extends Source>(
  items: readonly Item[],
  most: number,
  characters: number,
): Item[] {
  let size = 0;
  const tooOld = items.findLastIndex(({ input }) => {
    size += input.length;
    return size > characters;
  });
  // The very last is kept whatever its size.
  return items.slice(Math.min(tooOld + 1, items.length - 1)).slice(-most);
}

function trimmed(past: Version[]): Version[] {
  return newest(past, UNDO_STEPS, UNDO_CHARACTERS);
}

function versionOf({ input, from, legend, drawn, index }: Document): Version {
  return { input, from, legend, drawn, index };
}
