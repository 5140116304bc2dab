// The levels of the day. Each is kept with its result, so neither depends on the generator.

import { daysBefore } from '../levels/calendar.ts';
import { contentKey } from '../levels/level-text.ts';
import type { Records } from './records.ts';
import type { Saved } from './saved.ts';

/** No larger text is a level of the day, and so none need be hashed. */
const LARGEST_LEVEL = 10_000;

export type Day = Records['day'];
export type Result = NonNullable<Day['result']>;

export function isPerfect({ length, shortest, hints }: Result): boolean {
  return length === shortest && hints === 0;
}

/** The latest first. Of one date's, as from two devices, those that are won come first. */
export function listDays({ records }: Saved, key = ''): Day[] {
  return records
    .all('day', key)
    .map(([, day]) => day)
    .sort((a, b) => b.date.localeCompare(a.date) || Number(!a.result) - Number(!b.result));
}

/** The day whose level this is, however it was opened. */
export function dayOf(saved: Saved, level: string): Day | undefined {
  return level.length > LARGEST_LEVEL ? undefined : listDays(saved, contentKey(level))[0];
}

export function keepDay({ records }: Saved, day: Day): void {
  const id = `${contentKey(day.level)}-${day.date}`;
  if (addsToDay(day, records.get('day', id))) records.set('day', id, day);
}

/** A win counts for its level's day, so midnight spoils no game. */
export function recordDay(saved: Saved, key: string, result: Result): void {
  const [day] = listDays(saved, key);
  if (day) keepDay(saved, { ...day, result });
}

export function addsToDay({ result }: Day, known: Day | undefined): boolean {
  if (!known) return true;
  if (!result || !known.result) return !!result;
  const { length, hints, shortest } = known.result;
  const gain = length - result.length || hints - result.hints;
  return gain > 0 || (gain === 0 && !shortest && !!result.shortest);
}

/** The days in a row that are won, up to this one. It is not broken while this one is still open. */
export function streakOf(days: readonly Day[], date: string): number {
  const won = new Set(days.filter(({ result }) => result).map((day) => day.date));
  const last = won.has(date) ? date : daysBefore(date, 1);
  let length = 0;
  while (won.has(daysBefore(last, length))) length++;
  return length;
}
