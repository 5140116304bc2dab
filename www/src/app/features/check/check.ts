// Finds which tests an output answers, and marks it against those.

import type { Marks } from '#core';
import { run } from '../../../engine/run.ts';
import { words } from '../../../words/page.ts';
import { reviewOutput } from '../../jobs/debugging.ts';
import type { Reading } from '../../state/state.ts';
import type { Store } from '../../state/store.ts';
import { type CopiedTest, levelsOf, type Tests } from './tests.ts';

/** What has been entered in the three steps. */
export interface Entered {
  tests: Tests;
  small: boolean;
  copied: CopiedTest | undefined;
  output: string;
}

export interface Checked {
  marks: Marks;
  /** Also set if the output answers the small set, though that was not ticked. */
  small: boolean;
  /** A plain wrong answer goes straight to the board. Anything else is explained first. */
  isPlain: boolean;
  inOpenDocument: boolean;
  /** What to try next. */
  ifPassed: string | undefined;
}

export async function check(
  store: Store,
  { tests, small: isTicked, copied, output }: Entered,
  signal: AbortSignal,
): Promise<Checked> {
  const review = (levels: string, strict = tests !== 'open'): Promise<Marks> =>
    run(reviewOutput, { levels, output, strict }, { signal });
  const answers = async (levels: string): Promise<boolean> => {
    const { missing, extra } = await review(levels, false);
    return missing + extra === 0;
  };
  const isOwn = tests === 'open';
  if (copied && (await answers(copied.text))) {
    const open = isOwn ? store.state.reading.levels : [];
    return { ...ofCopied(await review(copied.text), copied, open), small: isTicked };
  }
  // The tick is lost in a reload, and the small set is told by its number of answers.
  const small = isTicked || (!isOwn && (await answers(await levelsOf(tests, true, store))));
  const marks = await review(await levelsOf(tests, small, store));
  const { failure, right, wrong, extra } = marks;
  const isPlain = wrong > 0 && extra === 0 && (right > 0 || isOwn) && !failure?.misprinted;
  const next = small ? words.debugger.smallPassed : words.debugger.passed;
  return { marks, small, isPlain, inOpenDocument: isOwn, ifPassed: isOwn ? undefined : next };
}

/** If the copied test is one of the `open` levels, those stay open. */
function ofCopied(
  marks: Marks,
  { text, level, isPair }: CopiedTest,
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
