import { type Answer, decode, type FileMarks, Grader, looksLikeOutput, type Wanted } from '#core';
import { release } from '../../engine/instance.ts';
import type { Job } from '../../engine/job.ts';
import { allEntries } from './reading.ts';
import { oneStep } from './steps.ts';

/** A student's file, or the reason why it could not be read. */
export type Output = { name: string } & ({ text: string } | { problem: string });

/** What the files are graded by. A level that the page has not solved has no answer. */
export interface Scheme {
  levels: { text: string; answer: Answer | undefined }[];
  wanted: Wanted;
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
          'text' in output ? grader.grade(name, output.text) : grader.skip(name, output.problem),
        );
      }
      return { rows, csv: grader.csv() };
    } finally {
      release(grader);
    }
  },
};

export const explainAnswer = oneStep(
  'explainAnswer',
  (answer: { scheme: Scheme; text: string; index: number }) => {
    const grader = graderOf(answer.scheme);
    try {
      return grader.explain(answer.text, answer.index);
    } finally {
      release(grader);
    }
  },
);

/** Whether more of the files, by their beginnings, are programs' outputs than are levels. */
export const areOutputs: Job<{ starts: Uint8Array[]; locale: string }, boolean> = {
  name: 'areOutputs',
  *steps({ starts, locale }) {
    let lead = 0;
    for (const start of starts) {
      yield;
      lead += evidenceOfOutput(decode(start, locale));
    }
    return lead > 0;
  },
};

/** It is negative for a level. Where there is no grid at all, one answer among any noise will do. */
function evidenceOfOutput(input: string): number {
  const [first] = allEntries({ input });
  if (first && 'text' in first) return -1;
  const hasNoGrid = !first || first.fault.code === 'no-level';
  return Number(looksLikeOutput(input) || (hasNoGrid && input.split('\n').some(looksLikeOutput)));
}

function graderOf({ levels, wanted }: Scheme): Grader {
  const outcomes = levels.map(({ answer }) => {
    if (answer?.status === 'solved') return answer.moves;
    return answer?.status === 'impossible' ? 'Impossible' : 'Unknown';
  });
  const texts = levels.map(({ text }) => text);
  return new Grader(texts, outcomes, wanted);
}

export const marksJobs = [gradeOutputs, explainAnswer, areOutputs];
