import type { Difficulty, LevelData, LevelRequest, PuzzleName } from '#core';
import { run } from '../../engine/run.ts';
import { words } from '../../words/page.ts';
import { weekdayOf } from '../levels/calendar.ts';
import { isSameBoard, withTitle } from '../levels/level-text.ts';
import { generateLevels } from './generating.ts';

/** Few enough to be read aloud. */
const SEEDS = 1_000_000;

/** The least optimum of the level of the day, from Monday to Sunday, and then one more than Sunday's greatest. */
const WEEK: Record<PuzzleName, number[]> = {
  bloxorz: [10, 13, 17, 22, 27, 33, 40, 49],
  walls: [7, 9, 12, 15, 18, 21, 24, 29],
};

/** A board can sprawl, and the level of the day has to fit a phone. */
const CANDIDATES = 4;

export function freshSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

/** Of `count` levels, the smallest. */
async function levelOf(request: Omit<LevelRequest, 'ramp'>): Promise<string> {
  const { levels } = await run(generateLevels, { ...request, ramp: false });
  return levels.reduce((best, each) => (each.length < best.length ? each : best));
}

/** Its title gives the seed, with which the command line makes the same level. */
export async function newLevel(puzzle: PuzzleName, difficulty: Difficulty): Promise<string> {
  const seed = freshSeed();
  const text = await levelOf({ puzzle, difficulty, seed, count: 1 });
  const { title, difficulties } = words.generator;
  return withTitle(
    text,
    title({ puzzle: words.kinds[puzzle].level, seed, difficulty: difficulties[difficulty] }),
  );
}

function lengthsOfTheDay(puzzle: PuzzleName, date: string): [number, number] {
  const [least = 0, next = 0] = WEEK[puzzle].slice(weekdayOf(date));
  return [least, next - 1];
}

/** Only a level with the day's optimum is worth making the day's for. */
export async function isLevelOfTheDay(
  { puzzle, text }: LevelData,
  optimum: number,
  date: string,
): Promise<boolean> {
  const [least, most] = lengthsOfTheDay(puzzle, date);
  if (optimum < least || optimum > most) return false;
  return isSameBoard(text, await newLevelOfTheDay(puzzle, date).catch(() => ''));
}

/** Its seed is the date, as YYYYMMDD. */
export function newLevelOfTheDay(puzzle: PuzzleName, date: string): Promise<string> {
  const seed = Number(date.replaceAll('-', ''));
  return levelOf({ puzzle, lengths: lengthsOfTheDay(puzzle, date), seed, count: CANDIDATES });
}
