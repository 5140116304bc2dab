import { distances, type Marks, type PuzzleName, Review, testFile, type Wanted } from '#core';
import { release } from '../../engine/instance.ts';
import { type Job, SLICE_MS } from '../../engine/job.ts';
import { oneStep } from './one-step.ts';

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
    const review = new Review(levels, output, wanted);
    try {
      for (;;) {
        yield;
        const marks = review.advance(SLICE_MS);
        if (marks) return marks;
      }
    } finally {
      release(review);
    }
  },
};

export const measureDistances = oneStep('measureDistances', (level: string) =>
  distances(level, MOST_TABLE_CELLS),
);

export const debuggerJobs = [makeTestFile, reviewOutput, measureDistances];
