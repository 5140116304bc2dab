import { Copy, KeyRound, Printer } from 'lucide';
import type { VNode } from 'preact';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { viewOf } from '../../state/view.ts';
import { Button } from '../../widgets/controls.tsx';
import { copyAndTell } from '../../widgets/toast.ts';
import { useFollowed } from './solution.ts';
import { listText, sign } from './steps.ts';

/** Laying out a longer list would freeze the page. */
const MOST_LISTED = 2000;

/** The whole solution as a numbered list, to copy or print. */
export function StepList(): VNode | null {
  const { open } = useApp();
  const { heading, steps, stage, index } = useFollowed();
  if (useSelected(viewOf) !== 'follow') return null;
  const copy = (): void => {
    if (heading) void copyAndTell(listText(heading, steps), words.follow.copied);
  };
  const cut = steps.length > MOST_LISTED && words.follow.cut({ steps: MOST_LISTED });
  return (
    <div class="step-list">
      <div class="field-head">
        <h3>{words.follow.all}</h3>
        <div class="row">
          <Button label={words.common.copy} icon={Copy} class="quiet" onPress={copy} />
          <Button label={words.follow.print} icon={Printer} class="quiet" onPress={() => print()} />
        </div>
      </div>
      <ol class="steps">
        {steps.slice(0, MOST_LISTED).map((step, at) => (
          <li
            key={at}
            class={step.letter === 'X' ? 'swap' : undefined}
            aria-current={at === index ? 'step' : undefined}
          >
            {sign(step)}
          </li>
        ))}
      </ol>
      <p class="muted">{stage ? words.stages.stored : cut}</p>
      {stage && <Button label={words.follow.anotherStage} icon={KeyRound} onPress={open.stages} />}
    </div>
  );
}
