import { generate, type LevelRequest, narrowedLengths } from '#core';
import type { Job } from '../../engine/job.ts';

export interface Generated {
  levels: string[];
  /** The least and the greatest length used, if some that were asked for cannot be made. */
  narrowed: { least: number; most: number } | undefined;
}

/** Its news is how many are made. */
export const generateLevels: Job<LevelRequest, Generated, number> = {
  name: 'generateLevels',
  *steps(request) {
    const [least, most] = narrowedLengths(request) ?? [];
    const levels: string[] = [];
    while (levels.length < request.count) {
      yield levels.length;
      levels.push(generate(request, levels.length));
    }
    return { levels, narrowed: least && most ? { least, most } : undefined };
  },
};
