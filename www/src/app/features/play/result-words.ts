// A win in words.

import { words } from '../../../words/page.ts';
import { daysBefore, weekdayOf } from '../../levels/calendar.ts';
import { type Day, isPerfect, type Result, streakOf } from '../../storage/days.ts';

/** How it was won, and how it compares with the shortest way. */
export function verdict(result: Result, helped = false): string {
  const { length, shortest, hints } = result;
  const own = words.playing;
  const hinted = hints > 0 ? own.hinted({ hints }) : '';
  const how = helped ? own.helped : isPerfect(result) ? own.perfect : hinted;
  if (shortest === undefined) return words.sentences({ each: [how, own.unknown] });
  const extra = length - shortest;
  return words.sentences({ each: [how, extra > 0 ? own.longer({ extra }) : own.shortest] });
}

/** Lines to pass on. They have lengths, a square for each day of the week so far, and no move. */
export function dayLines(days: readonly Day[], date: string, result: Result): string[] {
  const square = (back: number): string => {
    const then = daysBefore(date, back);
    const results = days.flatMap((day) => (day.date === then && day.result) || []);
    return results.some(isPerfect) ? '⭐' : results.length > 0 ? '🟩' : '⬜';
  };
  const week = Array.from({ length: weekdayOf(date) + 1 }, (_, back) => square(back)).reverse();
  return [
    words.sentences({ each: [words.play.won({ moves: result.length }), verdict(result)] }),
    `${week.join('')} ${words.daily.streak({ days: streakOf(days, date) })}`,
  ];
}
