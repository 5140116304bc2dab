// The tests, which of them an output answers, and its marks against those.

import type { Marks, Wanted } from '#core';
import { run } from '../../../engine/run.ts';
import { PUZZLE_NAMES, PUZZLES } from '../../../puzzles/registry.ts';
import { words } from '../../../words/page.ts';
import { makeTestFile, reviewOutput } from '../../jobs/debugging.ts';
import { convertLevels } from '../../jobs/reading.ts';
import { isRead, wholeLevels } from '../../state/selectors.ts';
import type { Reading } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';
import type { CheckForm, Tests } from './entered.ts';
import { answersSmallSet } from './which-set.ts';

export const TESTS: Tests[] = [...PUZZLE_NAMES, 'open'];

export function aboutTests(tests: Tests): { name: string; detail: string; file: string } {
  if (tests === 'open')
    return { name: words.debugger.own, detail: words.debugger.ownDetail, file: 'tests.txt' };
  const { judge } = PUZZLES[tests];
  return { name: judge.name, detail: words.puzzles[tests].name, file: judge.file };
}

const testFiles: Record<string, string> = {};

/** The tests as one text, just as the board will show them. Only a judge's have a small set. */
async function levelsOf(tests: Tests, small: boolean, store: Store): Promise<string> {
  if (tests !== 'open') {
    const key = `${tests} ${small}`;
    testFiles[key] ??= await run(makeTestFile, { puzzle: tests, small });
    return testFiles[key];
  }
  const { reading } = await store.when(isRead);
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

export interface CheckResult {
  marks: Marks;
  /** Whether the output answers the small set, whatever was ticked. */
  small: boolean;
  /** A plain wrong answer goes straight to the board. Anything else is explained first. */
  isPlain: boolean;
  inOpenDocument: boolean;
  /** What to try next. */
  ifPassed: string | undefined;
}

export async function check(
  store: Store,
  { tests, small: isTicked, wanted, copied, output }: CheckForm & { tests: Tests },
  signal: AbortSignal,
): Promise<CheckResult> {
  const isOwn = tests === 'open';
  const review = (levels: string, as: Wanted = isOwn ? wanted : 'judge'): Promise<Marks> =>
    run(reviewOutput, { levels, output, wanted: as }, { signal });
  // Leniently, so that a fault in printing does not hide which tests were run.
  const fit = (levels: string): Promise<Marks> => review(levels, 'count');
  const toCopied = copied && (await fit(copied.text));
  if (copied && toCopied?.missing === 0 && toCopied.extra === 0) {
    const open = isOwn ? store.state.reading.levels : [];
    return { ...ofCopied(await review(copied.text), copied, open), small: isTicked };
  }
  const ofAll = await review(await levelsOf(tests, false, store));
  const few = isOwn ? undefined : await levelsOf(tests, true, store);
  const isSmall = !!few && answersSmallSet(await fit(few), ofAll, isTicked);
  const marks = isSmall ? await review(few) : ofAll;
  const small = isOwn ? isTicked : isSmall;
  const { failure, right, wrong, extra, doubt, habit } = marks;
  const needsWords =
    doubt || habit || failure?.misprinted || failure?.message.kind === 'count_for_moves';
  const isPlain = wrong > 0 && extra === 0 && (right > 0 || isOwn) && !needsWords;
  const next = small ? words.debugger.smallPassed : words.debugger.passed;
  return { marks, small, isPlain, inOpenDocument: isOwn, ifPassed: isOwn ? undefined : next };
}

/** If the copied test is one of the `open` levels, those stay open. */
function ofCopied(
  marks: Marks,
  { text, level, isPair }: NonNullable<CheckForm['copied']>,
  open: Reading['levels'],
): Omit<CheckResult, 'small'> {
  const ifPassed = isPair ? words.debugger.pairPassed : words.debugger.copiedPassed;
  const { failure } = marks;
  if (!failure || failure.misprinted)
    return { marks, isPlain: false, inOpenDocument: false, ifPassed };
  const index = isPair ? -1 : open.findIndex((each) => each?.text === level);
  const pair = isPair && failure.index > 0 ? text : undefined;
  const placed = index < 0 ? { ...failure, pair } : { ...failure, index };
  return {
    marks: { ...marks, failure: placed },
    isPlain: true,
    inOpenDocument: index >= 0,
    ifPassed,
  };
}
