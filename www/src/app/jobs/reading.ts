import { type BadLevel, convert, decode, type LevelData } from '#core';
import { readerOf, type Source, toBytes } from '../../engine/entries.ts';
import { release } from '../../engine/instance.ts';
import type { Job } from '../../engine/job.ts';
import { type Answers, searchEach, solveLevel } from '../../engine/jobs.ts';
import { oneStep } from './steps.ts';

/** A message of more levels, or more text, would be slow to receive. */
const BATCH_LEVELS = 2000;
const BATCH_CHARACTERS = 2 << 20;

export type Entry = LevelData | BadLevel;

/** Every level of an input, good or bad. */
export function* allEntries(source: Source): Generator<Entry, void, void> {
  const reader = readerOf(source);
  try {
    for (let entry = reader.readAny(); entry; entry = reader.readAny()) yield entry;
  } finally {
    release(reader);
  }
}

/** Tells the levels as news, numbered from `first`. */
export const readLevels: Job<Source, void, { first: number; entries: Entry[] }> = {
  name: 'readLevels',
  *steps(source) {
    let batch = { first: 0, entries: [] as Entry[] };
    let characters = 0;
    for (const entry of allEntries(source)) {
      characters += 'text' in entry ? entry.text.length : 0;
      const full = batch.entries.push(entry) === BATCH_LEVELS || characters > BATCH_CHARACTERS;
      yield full ? batch : undefined;
      if (!full) continue;
      batch = { first: batch.first + batch.entries.length, entries: [] };
      characters = 0;
    }
    yield batch;
  },
};

/** Solves levels in our own text, one after another from the one numbered `first`. */
export const solveEach: Job<{ texts: readonly string[]; first: number }, void, Answers> = {
  name: 'solveEach',
  steps: ({ texts, first }) =>
    searchEach(texts.slice(first), first, (input) => solveLevel.steps({ input, explain: true })),
};

export const decodeFile = oneStep('decodeFile', (bytes: Uint8Array) => decode(bytes, ''));

export const reencodeFile = oneStep('reencodeFile', (file: { bytes: Uint8Array; locale: string }) =>
  toBytes(decode(file.bytes, file.locale)),
);

interface Conversion {
  levels: string[];
  /** The name of a form, as the command line's `--to` takes it. */
  to: string;
  pack?: string | undefined;
  legend?: string | undefined;
}

export const convertLevels = oneStep('convertLevels', ({ levels, to, pack, legend }: Conversion) =>
  convert(levels, to, pack, legend),
);

export const sourceJobs = [readLevels, solveEach, decodeFile, reencodeFile, convertLevels];
