// The verdict on an output, in words and as cards.

import { Play } from 'lucide';
import type { VNode } from 'preact';
import type { Failure, Marks } from '#core';
import { words } from '../../../words/page.ts';
import { useApp } from '../../hooks.tsx';
import type { Action } from '../../state/actions.ts';
import { Button } from '../../widgets/controls.tsx';
import type { CheckResult } from './check.ts';

/** What the sheet itself says after a check. `show` puts the failing test on the board. */
export function ResultCard({ marks, ifPassed, show }: CheckResult & { show(): void }): VNode {
  const { failure, extra, stray, doubt, habit } = marks;
  const passed = !failure && extra === 0 && !doubt;
  // No board would help with a misprint, or with an answer that may be another level's.
  const toShow = failure?.misprinted || doubt ? undefined : failure;
  return (
    <div class={`debug-card stack ${passed ? 'good' : ''}`}>
      <VerdictHead title={headline(marks)} score={score(marks)} />
      {habit && <p class="debug-habit">{words.sentence(habit)}</p>}
      {doubt && <p>{words.sentence(doubt)}</p>}
      {toShow?.message.kind === 'count_for_moves' && <p>{words.debugger.allowCounts}</p>}
      {failure?.misprinted && <p>{words.sentence(failure.message)}</p>}
      {stray && toShow && extra === 0 && (
        <p>{words.debugger.stray({ line: stray[0], text: stray[1] })}</p>
      )}
      {remarks(marks).map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {passed && ifPassed && <p>{ifPassed}</p>}
      {toShow && <Button label={words.debugger.show({ test: toShow.index + 1 })} onPress={show} />}
    </div>
  );
}

export function VerdictHead({ title, score }: { title: string; score: string }): VNode {
  return (
    <div class="debug-head">
      <h3>{title}</h3>
      <p>{score}</p>
    </div>
  );
}

/** The answer that was given, under the name `whose`, and the expected one. Moves can be played. */
export function AnswerFacts({ failure, whose }: { failure: Failure; whose: string }): VNode {
  const { dispatch } = useApp().store;
  const { replay, nothing, expected } = words.debugger;
  const answer = (text: string, watch: Action): VNode | string =>
    failure.moves ? (
      <Button label={text} icon={Play} title={replay} onPress={() => dispatch(watch)} />
    ) : (
      text
    );
  return (
    <dl>
      <dt>{whose}</dt>
      <dd class="code">{answer(failure.answered || nothing, { type: 'mistakeChosen' })}</dd>
      <dt>{expected}</dt>
      <dd class="code">{answer(failure.expected, { type: 'movesGiven', moves: undefined })}</dd>
    </dl>
  );
}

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
