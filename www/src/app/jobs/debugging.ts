import { distances, type Marks, type PuzzleName, Review, testFile, type Wanted } from '#core';
import type { Job } from '../../engine/job.ts';
import { inSlices, oneStep } from './steps.ts';

/** A larger table is offered only as a file. */
const MOST_TABLE_CELLS = 1024;

export interface Submission {
  levels: string;
  output: string;
  wanted: Wanted;
}

export const makeTestFile = oneStep('makeTestFile', (set: { puzzle: PuzzleName; small: boolean }) =>
  testFile(set.puzzle, set.small),
);

export const reviewOutput: Job<Submission, Marks> = {
  name: 'reviewOutput',
  *steps({ levels, output, wanted }) {
    return yield* inSlices(new Review(levels, output, wanted));
  },
};

export const measureDistances = oneStep('measureDistances', (level: string) =>
  distances(level, MOST_TABLE_CELLS),
);

export const debuggerJobs = [makeTestFile, reviewOutput, measureDistances];
