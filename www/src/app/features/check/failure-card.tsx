import { Copy, ListChecks, RotateCcw } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Failure, Marks } from '#core';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { shownVerdict } from '../../state/selectors.ts';
import type { Verdict } from '../../state/state.ts';
import { Button } from '../../widgets/controls.tsx';
import { copyAndTell } from '../../widgets/toast.ts';
import { openCheck } from './check-sheet.tsx';
import { Distances } from './distance-table.tsx';
import { enter } from './entered.ts';
import { AnswerFacts, headline, remarks, score, VerdictHead } from './verdict.tsx';

/** The verdict on an output, in the panel for as long as its failing level is watched. */
export function FailureCard(): VNode | null {
  const root = useRef<HTMLElement>(null);
  const latest = useSelected(({ verdict }) => verdict);
  const shown = useSelected(shownVerdict);
  useLayoutEffect(() => root.current?.focus({ preventScroll: true }), [latest]);
  if (!shown?.failure) return null;
  const label = 'file' in shown ? words.marks.card : words.debugger.card;
  return (
    <section class="debug-failure stack" aria-label={label} tabIndex={-1} ref={root}>
      {'file' in shown ? <Graded {...shown} /> : <Debugged marks={shown} failure={shown.failure} />}
    </section>
  );
}

/** On the answer that was chosen from a class's marks. */
function Graded({ file, right, levels, failure }: Exclude<Verdict, Marks>): VNode {
  const app = useApp();
  return (
    <div class="debug-card stack">
      <VerdictHead
        title={file}
        score={
          right === undefined ? words.debugger.noScore : words.marks.rightOf({ right, levels })
        }
      />
      <p>{words.sentence(failure.message)}</p>
      <AnswerFacts failure={failure} whose={words.marks.answered} />
      <Button label={words.marks.back} icon={ListChecks} onPress={() => openCheck(app)} />
    </div>
  );
}

function Debugged({ marks, failure }: { marks: Marks; failure: Failure }): VNode {
  const app = useApp();
  const own = words.debugger;
  const { index, message, hint, input, level, pair, miscount } = failure;
  // The level as the program read it, which may have gained a border.
  const read = input ?? level;
  const copy = (): void => {
    enter({ copied: { text: pair ?? read, level, isPair: pair !== undefined } });
    void copyAndTell(pair ?? read, pair ? own.pairCopied : own.testCopied);
  };
  const { copyPair, copyTest, again } = own;
  return (
    <>
      <div class="debug-card stack">
        <VerdictHead title={headline(marks)} score={score(marks)} />
        {marks.habit && <p class="debug-habit">{words.sentence(marks.habit)}</p>}
        <p>{own.failure({ test: index + 1, cause: words.phrase(message) })}</p>
        <AnswerFacts failure={failure} whose={own.yours} />
        {hint && !marks.rightThenWrong && <p class="muted">{words.sentence(hint)}</p>}
        {remarks(marks).map((remark) => (
          <p class="muted" key={remark}>
            {remark}
          </p>
        ))}
        <div class="row">
          <Button label={pair ? copyPair : copyTest} icon={Copy} class="grow" onPress={copy} />
          <Button label={again} icon={RotateCcw} class="grow" onPress={() => openCheck(app)} />
        </div>
      </div>
      {miscount && !pair && <Distances level={read} key={read} />}
    </>
  );
}
