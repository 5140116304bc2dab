import type { Job } from '../../engine/job.ts';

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
