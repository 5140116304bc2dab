import { run } from '../../../engine/run.ts';
import { PUZZLE_NAMES, PUZZLES } from '../../../puzzles/registry.ts';
import { words } from '../../../words/page.ts';
import { makeTestFile } from '../../jobs/debugging.ts';
import { convertLevels } from '../../jobs/reading.ts';
import { wholeLevels } from '../../state/selectors.ts';
import type { Store } from '../../state/store.ts';
import type { Tests } from './entered.ts';

export const TESTS: Tests[] = [...PUZZLE_NAMES, 'open'];

export function aboutTests(tests: Tests): { name: string; detail: string; file: string } {
  if (tests === 'open')
    return { name: words.debugger.own, detail: words.debugger.ownDetail, file: 'tests.txt' };
  const { judge } = PUZZLES[tests];
  return { name: judge.name, detail: words.puzzles[tests].name, file: judge.file };
}

const testFiles: Record<string, string> = {};

/** The tests as one text, just as the board will show them. Only a judge's have a small set. */
export async function levelsOf(tests: Tests, small: boolean, store: Store): Promise<string> {
  if (tests !== 'open') {
    const key = `${tests} ${small}`;
    testFiles[key] ??= await run(makeTestFile, { puzzle: tests, small });
    return testFiles[key];
  }
  const { reading } = await store.when(({ unread }) => !unread);
  const [levels, { fault }] = [wholeLevels(reading), reading];
  if (fault || levels.length === 0) throw new Error(words.debugger.ownFaulty);
  return levels.map(({ text }) => text).join('\n');
}

/** The tests as a program reads them: in the judge's form, wherever they have one. */
export async function inputOf(tests: Tests, small: boolean, store: Store): Promise<string> {
  const text = await levelsOf(tests, small, store);
  if (tests !== 'open') return text;
  const levels = wholeLevels(store.state.reading).map((level) => level.text);
  return run(convertLevels, { levels, to: 'judge' }).catch(() => text);
}
