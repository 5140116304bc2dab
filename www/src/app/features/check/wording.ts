import type { Marks } from '#core';
import { words } from '../../../words/page.ts';

function totalOf({ right, wrong, unknown, missing }: Marks): number {
  return right + wrong + unknown + missing;
}

export function score(marks: Marks): string {
  return marks.doubt ? '' : words.debugger.score({ right: marks.right, tests: totalOf(marks) });
}

export function headline(marks: Marks): string {
  const { wrong, unknown, missing, extra, failure, doubt } = marks;
  if (doubt) return words.debugger.noScore;
  if (failure?.misprinted) return words.debugger.misprinted;
  if (extra > 0) return words.debugger.tooManyLines;
  if (wrong > 0) return words.debugger.wrong;
  if (missing > 0)
    return missing === totalOf(marks) ? words.debugger.noOutput : words.debugger.stopsEarly;
  return unknown > 0 ? words.debugger.noMistake : words.debugger.allRight;
}

/** What the output as a whole suggests, apart from any one answer. */
export function remarks(marks: Marks): string[] {
  const { right, wrong, unknown, missing, extra, rightThenWrong, sAsSwap } = marks;
  const { failure, stray, skipped, doubt, habit } = marks;
  // Until that is mended, the lines say nothing of the program's search.
  if (failure?.misprinted || doubt) return [];
  const strayLine = stray && { line: stray[0], text: stray[1] };
  const total = totalOf(marks);
  const lines = [
    missing > 0 && whyItStopped(total - missing, total),
    missing > 2 && [1, 2].includes(total - missing) && words.debugger.perhapsOpenLevel,
    strayLine && extra > 0 && words.debugger.stray(strayLine),
    strayLine && skipped > 0 && words.debugger.skipped({ ...strayLine, lines: skipped }),
    extra > 0 && words.debugger.extraLines({ lines: total + extra, tests: total }),
    right === 0 && wrong > 3 && !stray && !habit && words.debugger.noneFits,
    rightThenWrong &&
      words.debugger.leftOver({ first: rightThenWrong[0] + 1, second: rightThenWrong[1] + 1 }),
    failure?.pair && words.debugger.needsPair({ test: failure.index + 1 }),
    sAsSwap > 0 && words.debugger.sAsSwap({ answers: sAsSwap }),
    unknown > 0 && words.debugger.unjudged({ tests: unknown }),
  ];
  return lines.filter((line) => typeof line === 'string');
}

function whyItStopped(answered: number, total: number): string {
  const cause =
    answered === 0
      ? words.debugger.printedNothing
      : words.debugger.crashed({ answers: answered, tests: total });
  if (answered + 1 === total) return cause;
  return words.sentences({ each: [cause, words.debugger.flush] });
}
