import { type LevelRequest, Series } from '#core';
import { release } from '../../engine/instance.ts';
import { type Job, SLICE_MS } from '../../engine/job.ts';

export interface Generated {
  levels: string[];
  /** The least and the greatest length used, if some that were asked for cannot be made. */
  narrowed: { least: number; most: number } | undefined;
}

/** Its news is the levels so far, which are all that there will be if it fails. */
export const generateLevels: Job<LevelRequest, Generated, string[]> = {
  name: 'generateLevels',
  *steps(request) {
    const series = new Series(request);
    try {
      const levels: string[] = [];
      yield levels;
      while (levels.length < request.count) {
        const level = series.advance(SLICE_MS);
        if (level) levels.push(level);
        yield level ? levels : undefined;
      }
      const [least, most] = series.narrowedLengths() ?? [];
      return { levels, narrowed: least && most ? { least, most } : undefined };
    } finally {
      release(series);
    }
  },
};
