import { type Answer, type Failure, type FileMarks, Grader, looksLikeOutput } from '#core';
import { entries } from '../../engine/entries.ts';
import { release } from '../../engine/instance.ts';
import type { Job } from '../../engine/job.ts';
import { isFault } from '../../engine/level-error.ts';

/** A student's file, or the reason why it could not be read. */
export type Output = { name: string } & ({ bytes: Uint8Array } | { problem: string });

/** What the files are graded by. A level that the page has not solved has no answer. */
export interface Scheme {
  levels: { text: string; answer: Answer | undefined }[];
  anyLength: boolean;
}

export interface Table {
  rows: FileMarks[];
  csv: string;
}

export const gradeOutputs: Job<{ scheme: Scheme; outputs: Output[] }, Table> = {
  name: 'gradeOutputs',
  *steps({ scheme, outputs }) {
    const grader = graderOf(scheme);
    try {
      const rows: FileMarks[] = [];
      for (const output of outputs) {
        yield;
        const { name } = output;
        rows.push(
          'bytes' in output ? grader.grade(name, output.bytes) : grader.skip(name, output.problem),
        );
      }
      return { rows, csv: grader.csv() };
    } finally {
      release(grader);
    }
  },
};

export const explainAnswer: Job<
  { scheme: Scheme; bytes: Uint8Array; index: number },
  Failure | undefined
> = {
  name: 'explainAnswer',
  *steps({ scheme, bytes, index }) {
    yield;
    const grader = graderOf(scheme);
    try {
      return grader.explain(bytes, index);
    } finally {
      release(grader);
    }
  },
};

/** Whether more of the files, by their beginnings, are programs' outputs than are levels. */
export const areOutputs: Job<Uint8Array[], boolean> = {
  name: 'areOutputs',
  *steps(starts) {
    let lead = 0;
    for (const start of starts) {
      yield;
      lead += hasLevel(start) ? -1 : Number(looksLikeOutput(start));
    }
    return lead > 0;
  },
};

function hasLevel(input: Uint8Array): boolean {
  try {
    for (const _ of entries({ input })) return true;
  } catch (thrown) {
    if (!isFault(thrown)) throw thrown;
  }
  return false;
}

function graderOf({ levels, anyLength }: Scheme): Grader {
  const outcomes = levels.map(({ answer }) => {
    if (answer?.status === 'solved') return answer.moves;
    return answer?.status === 'impossible' ? 'Impossible' : 'Unknown';
  });
  const texts = levels.map(({ text }) => text);
  return new Grader(texts, outcomes, anyLength);
}

export const marksJobs = [gradeOutputs, explainAnswer, areOutputs];
