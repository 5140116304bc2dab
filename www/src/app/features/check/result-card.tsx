import type { VNode } from 'preact';
import { words } from '../../../words/page.ts';
import { Button } from '../../widgets/controls.tsx';
import type { Checked } from './check.ts';
import { VerdictHead } from './verdict-parts.tsx';
import { headline, remarks, score } from './wording.ts';

/** What the sheet itself says after a check. `show` puts the failing test on the board. */
export function ResultCard({ marks, ifPassed, show }: Checked & { show(): void }): VNode {
  const { failure, extra, stray, doubt, habit } = marks;
  const passed = !failure && extra === 0 && !doubt;
  // No board would help with a misprint, or with an answer that may be another level's.
  const toShow = failure?.misprinted || doubt ? undefined : failure;
  return (
    <div class={`debug-card ${passed ? 'good' : ''}`}>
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
