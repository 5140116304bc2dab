// The ways into a game, for the first screen, the win card and the gallery alike.

import { useEffect, useState } from 'preact/hooks';
import type { PuzzleName } from '#core';
import { DEFAULT_PUZZLE, PUZZLE_NAMES } from '../puzzles/registry.ts';
import { words } from '../words/page.ts';
import type { App } from './app.ts';
import { wasmEngine } from './effects/wasm-engine.ts';
import { useSaved, useSelected } from './hooks.tsx';
import { newLevelOfTheDay } from './jobs/new-levels.ts';
import { dateOf, timeOf } from './levels/calendar.ts';
import { contentKey, withTitle } from './levels/level-text.ts';
import type { Content } from './state/document.ts';
import { PACKS } from './state/our-packs.ts';
import { viewOf } from './state/view.ts';
import { type Day, dayOf, keepDay, listDays } from './storage/days.ts';
import { gamesOf } from './storage/games.ts';
import { nextToPlay } from './storage/scores.ts';
import { dialogs } from './widgets/dialog.ts';

/** A timer for midnight would stop while the device sleeps. */
const LOOK_AT_CLOCK_MS = 5000;

export interface NextLevel {
  content: Content;
  number: number;
  levels: number;
  isBegun: boolean;
}

/** Where the player is in our packs, unless all are won. */
export async function nextOfOurs({ saved }: App): Promise<NextLevel | undefined> {
  const packs = Object.values(PACKS);
  const read = await Promise.all(packs.map(async (pack) => (await wasmEngine.read(pack)).levels));
  const next = nextToPlay(saved, read);
  if (!next) return undefined;
  const { pack, index, isBegun } = next;
  const content = { ...(packs[pack] as Content), index };
  return { content, number: index + 1, levels: read[pack]?.length ?? 0, isBegun };
}

export async function playOn(app: App): Promise<void> {
  const next = await nextOfOurs(app);
  if (next) play(app, next.content);
  else app.open.levels();
}

/** One that has been opened stays the day's, whatever the generator would make now. */
export async function levelOfTheDay(app: App, puzzle: PuzzleName, date: string): Promise<Day> {
  const known = listDays(app.saved).find((day) => day.date === date && day.puzzle === puzzle);
  return known ?? { date, puzzle, level: await newLevelOfTheDay(puzzle, date) };
}

/** It opens at its latest game even if that is won, since the card has the result to copy. */
export function playDay(app: App, day: Day): void {
  keepDay(app.saved, day);
  play(app, { input: titled(day) }, gamesOf(app.saved, contentKey(day.level))[0]?.id);
}

/** Of the puzzle whose level of the day was played last. */
export async function playToday(app: App): Promise<void> {
  const { saved, store } = app;
  const playedAt = ({ level }: Day): number =>
    Math.max(0, ...saved.records.all('game', contentKey(level)).map(([, { time = 0 }]) => time));
  const [last] = listDays(saved)
    .slice(0, PUZZLE_NAMES.length)
    .sort((a, b) => playedAt(b) - playedAt(a));
  const { start } = store.state;
  const day = await levelOfTheDay(app, puzzleOf(last), dateOf(new Date())).catch(() => undefined);
  // The player may have chosen something else while it was made.
  if (store.state.start !== start) return;
  // If it cannot be made, the gallery says why.
  if (day) playDay(app, day);
  else app.open.levels();
}

export function dayTitle(day: Day): string {
  const puzzle = words.kinds[puzzleOf(day)].level;
  return words.gallery.dailyTitle({ puzzle, day: timeOf(day.date) });
}

export function titled(day: Day): string {
  return withTitle(day.level, dayTitle(day));
}

export function useToday(): string {
  const [, setSeen] = useState('');
  useEffect(() => {
    const timer = setInterval(() => setSeen(dateOf(new Date())), LOOK_AT_CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return dateOf(new Date());
}

/** The day whose level is being played. */
export function useDay(): Day | undefined {
  const saved = useSaved();
  const input = useSelected(({ mode, document }) => mode === 'play' && document.input);
  return typeof input === 'string' ? dayOf(saved, input) : undefined;
}

/** Whether someone else's pack, a challenge or a level of the day is being played, which Watch would spoil. */
export function useIsContest(): boolean {
  const isSet = useSelected((state) => {
    const { pack, challenge } = state.document;
    return viewOf(state) === 'play' && (!!pack || challenge !== undefined);
  });
  return useDay() !== undefined || isSet;
}

function puzzleOf(day: Day | undefined): PuzzleName {
  return PUZZLE_NAMES.find((name) => name === day?.puzzle) ?? DEFAULT_PUZZLE;
}

/** It closes any sheet, and goes on with an attempt if one is named. */
export function play({ store }: App, content: Content, attempt?: string): void {
  dialogs.close();
  store.dispatch({ type: 'opened', content, mode: 'play', start: { cause: 'play', attempt } });
}
