import type { Difficulty, PuzzleName } from '#core';
import { run } from '../../engine/run.ts';
import { words } from '../../words/page.ts';

import { withTitle } from '../levels/level-text.ts';
import { generateLevels } from './generating.ts';

/** Few enough to be read aloud. */
const SEEDS = 1_000_000;

export function freshSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

async function levelOf(puzzle: PuzzleName, difficulty: Difficulty, seed: number): Promise<string> {
  const { levels } = await run(generateLevels, { puzzle, difficulty, seed, count: 1, ramp: false });
  return levels.join('');
}

/** Its title gives the seed, with which the command line makes the same level. */
export async function newLevel(puzzle: PuzzleName, difficulty: Difficulty): Promise<string> {
  const seed = freshSeed();
  const text = await levelOf(puzzle, difficulty, seed);
  const { title, difficulties } = words.generator;
  return withTitle(
    text,
    title({ puzzle: words.kinds[puzzle].level, seed, difficulty: difficulties[difficulty] }),
  );
}

/** The medium level whose seed is the reader's date, as YYYYMMDD. */
export async function levelOfTheDay(puzzle: PuzzleName): Promise<string> {
  const today = new Date();
  const seed = today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
  const text = await levelOf(puzzle, 'medium', seed);
  return withTitle(
    text,
    words.gallery.dailyTitle({ puzzle: words.kinds[puzzle].level, day: today }),
  );
}
