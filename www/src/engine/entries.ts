import { type CoreMessage, type Entry, Reader } from '#core';
import { release } from './instance.ts';
import { fault } from './level-error.ts';
import { message, type NoValues } from './message.ts';

declare module '#core' {
  interface LeanMessages {
    no_level_here: NoValues;
    many_levels_here: NoValues;
  }
}

/** An input on its way to the core. */
export interface Source {
  input: string | Uint8Array;
  from?: string | undefined;
  legend?: string | undefined;
  start?: string | undefined;
}

/** Whether reading this takes less time than a message to the worker and back. */
export function isSmall({ input }: Source): boolean {
  // A short link may hold a huge level.
  return input.length < 20_000 && typeof input === 'string' && !/#\d/.test(input);
}

/** The levels of an input. Each is freed when the next is asked for. */
export function* entries(source: Source): Generator<Entry, void, void> {
  const reader = readerOf(source);
  let entry: Entry | undefined;
  try {
    for (entry = reader.read(); entry; entry = reader.read()) {
      yield entry;
      release(entry);
      entry = undefined;
    }
  } finally {
    release(entry);
    release(reader);
  }
}

/** The level of an input that must hold exactly one. The caller frees it. */
export function onlyEntry(source: Source, helpWithMany?: CoreMessage): Entry {
  const reader = readerOf(source);
  let first: Entry | undefined;
  try {
    first = reader.read();
    if (!first) throw fault('no-level', message('no_level_here', 'there is no level here'));
    const second = reader.read();
    if (!second) return first;
    const { line } = second.data();
    release(second);
    const many = message('many_levels_here', 'there is more than one level here');
    throw fault('many-levels', many, helpWithMany, line);
  } catch (thrown) {
    release(first);
    throw thrown;
  } finally {
    release(reader);
  }
}

export function readerOf({ input, from, legend, start }: Source): Reader {
  return new Reader(piecesOf(input), input.length, from, legend, start);
}

/** A function that gives the next bytes, or none at the end. Fresh memory for them all is slow. */
function piecesOf(input: string | Uint8Array): () => Uint8Array {
  let at = 0;
  if (typeof input !== 'string') return () => input.subarray(at++ ? input.length : 0);
  const [encoder, piece] = [new TextEncoder(), new Uint8Array(Math.min(3 * input.length, 1 << 16))];
  return () => {
    // Half a surrogate pair at the end of a full slice does not fit, so it waits for its other half.
    const { read, written } = encoder.encodeInto(input.slice(at, at + piece.length), piece);
    at += read;
    return piece.subarray(0, written);
  };
}

export function toBytes(input: string | Uint8Array): Uint8Array {
  if (typeof input !== 'string') return input;
  // Levels are nearly always ASCII, for which this is three times as quick in Chromium.
  const [encoder, bytes] = [new TextEncoder(), new Uint8Array(input.length)];
  return encoder.encodeInto(input, bytes).read === input.length ? bytes : encoder.encode(input);
}
