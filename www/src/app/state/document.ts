// What the user works on, and its undo history.

import type { Transform } from '#core';
import type { Source } from '../../engine/entries.ts';

/** The most that is kept for undo, in versions and in characters. */
const UNDO_STEPS = 1000;
const UNDO_CHARACTERS = 32 << 20;

/** A document's text or bytes, and how to read it. A legend is here only once it is accepted. */
export interface Text extends Omit<Source, 'start'> {
  /** A course's file or a program stays as its author wrote it, and what is drawn is kept beside it. */
  drawn?: readonly DrawnGrid[] | undefined;
}

/** The grid numbered `index`, in our text: as it was read, and after the drawing. */
export interface DrawnGrid {
  index: number;
  before: string;
  after: string;
  /** How it was resized and turned on the way, which says what became of each cell. */
  transforms?: Transform[] | undefined;
}

/** A text and its chosen level, from 0. */
export interface Version extends Text {
  index: number;
}

/** What a document begins with. */
export interface Content extends Text {
  index?: number | undefined;
  /** The user's name for it, or that of its file. */
  name?: string | undefined;
  /** The id of the pack that this is an unchanged copy of. */
  pack?: string | undefined;
  /** The level that it was opened at by a link to be played, whose sender awaits the result. */
  challenge?: number | undefined;
  /** The user's own is saved. Anything else is only looked at, and its first change makes their own. */
  kind?: 'own' | 'visit' | undefined;
}

export interface Document extends Content {
  id: string;
  kind: 'own' | 'visit';
  index: number;
  past: readonly Version[];
  future: readonly Version[];
  /** Edits that follow one another in the same run are undone together. */
  run?: string | undefined;
  /** What was looked at, if this began as a change to that. */
  origin?: Text | undefined;
  /** The id of the document that this took over from, whose class it begins with. */
  copyOf?: string | undefined;
}

/** Someone's pack is saved under its own id, and so only once, however often it is opened. */
export function newDocument(id: string, content: Content): Document {
  const { kind = 'visit', index = 0, pack } = content;
  return { ...content, id: (kind === 'own' && pack) || id, kind, index, past: [], future: [] };
}

export function isSameText(a: Text, b: Text): boolean {
  return a.input === b.input && a.from === b.from && a.legend === b.legend && a.drawn === b.drawn;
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
  return { ...document, ...change, past, future: [], run, challenge: undefined };
}

export function undone(document: Document): Document {
  const { past, future } = document;
  const history = { past: past.slice(0, -1), future: [...future, versionOf(document)] };
  return { ...document, ...past.at(-1), ...history, run: undefined };
}

export function redone(document: Document): Document {
  const { past, future } = document;
  const history = { past: [...past, versionOf(document)], future: future.slice(0, -1) };
  return { ...document, ...future.at(-1), ...history, run: undefined };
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

export function trimmed(past: Version[]): Version[] {
  return newest(past, UNDO_STEPS, UNDO_CHARACTERS);
}

export function versionOf({ input, from, legend, drawn, index }: Document): Version {
  return { input, from, legend, drawn, index };
}
