// The usual shapes of a job.

import { release } from '../../engine/instance.ts';
import { type Job, SLICE_MS } from '../../engine/job.ts';

/** A job that is one call, and so can be cancelled only before it begins. */
export function oneStep<Args, Result>(
  name: string,
  work: (args: Args) => Result,
): Job<Args, Result> {
  return {
    name,
    *steps(args) {
      yield;
      return work(args);
    },
  };
}

/** Gives some work of the core its slices until it has a result, and then frees it. */
export function* inSlices<Result>(work: {
  advance(milliseconds: number): Result | undefined;
  free(): void;
}): Generator<undefined, Result> {
  try {
    for (;;) {
      yield;
      const result = work.advance(SLICE_MS);
      if (result) return result;
    }
  } finally {
    release(work);
  }
}
