// Finds which tests an output answers, and marks it against those.

import type { Marks, Wanted } from '#core';
import { run } from '../../../engine/run.ts';
import { words } from '../../../words/page.ts';
import { reviewOutput } from '../../jobs/debugging.ts';
import type { Reading } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';
import type { Entered, Tests } from './entered.ts';
import { levelsOf } from './tests.ts';
import { answersSmallSet } from './which-set.ts';

export interface Checked {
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
  { tests, small: isTicked, wanted, copied, output }: Entered & { tests: Tests },
  signal: AbortSignal,
): Promise<Checked> {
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
  { text, level, isPair }: NonNullable<Entered['copied']>,
  open: Reading['levels'],
): Omit<Checked, 'small'> {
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
