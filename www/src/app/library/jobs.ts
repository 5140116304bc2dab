import { generate, type PuzzleName } from '#core';
import type { AnyJob, Job } from '../../engine/job.ts';

export type Difficulty = Parameters<typeof generate>[1];

export interface Recipe {
  puzzle: PuzzleName;
  difficulty: Difficulty;
  seed: number;
}

export const generateLevel: Job<Recipe, string> = {
  name: 'generateLevel',
  *steps({ puzzle, difficulty, seed }) {
    yield;
    return generate(puzzle, difficulty, seed);
  },
};

export const libraryJobs: AnyJob[] = [generateLevel];
