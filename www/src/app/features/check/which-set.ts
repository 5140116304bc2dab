import type { Marks } from '#core';

type Tally = Pick<Marks, 'right' | 'wrong' | 'missing' | 'extra'>;

/**
 * Whether an output answers the small set and not the full one, by its marks against each. Both
 * begin alike, so where it stops that early, the tick decides.
 */
export function answersSmallSet(small: Tally, full: Tally, isTicked: boolean): boolean {
  const misfit = ({ missing, extra }: Tally): number => missing + extra;
  // A run of the full set may have crashed at just that test.
  if (misfit(small) === 0) return small.wrong === 0 || full.wrong > 0;
  // Lines past the small set are strays, unless most of them are right for the full one.
  if (small.extra > 0)
    return misfit(small) < misfit(full) && full.right <= small.right + small.extra / 2;
  return small.right === full.right ? isTicked : small.right > full.right;
}
