// Finds which tests an output answers, and marks it against those.

import type { Marks } from '#core';
import { run } from '../../../engine/run.ts';
import { reviewOutput } from '../../jobs/debugging.ts';
import type { Store } from '../../state/store.ts';
import { type CopiedTest, levelsOf, type Tests } from './tests.ts';

/** What has been entered in the three steps. */
export interface Entered {
  tests: Tests;
  small: boolean;
  copied: CopiedTest | undefined;
  output: string;
}

/** `copied` is set only if the output answers it, and `small` also if it answers the small set. */
export async function check(
  store: Store,
  { tests, small: isTicked, copied, output }: Entered,
  signal: AbortSignal,
): Promise<{ marks: Marks; small: boolean; copied?: CopiedTest }> {
  const review = (levels: string, strict = tests !== 'open'): Promise<Marks> =>
    run(reviewOutput, { levels, output, strict }, { signal });
  const answers = async (levels: string): Promise<boolean> => {
    const { missing, extra } = await review(levels, false);
    return missing + extra === 0;
  };
  if (copied && (await answers(copied.text)))
    return { marks: await review(copied.text), small: isTicked, copied };
  // The tick is lost in a reload, and the small set is told by its number of answers.
  const small =
    isTicked || (tests !== 'open' && (await answers(await levelsOf(tests, true, store))));
  return { marks: await review(await levelsOf(tests, small, store)), small };
}
