import { Copy, KeyRound, Printer } from 'lucide';
import type { VNode } from 'preact';
import { words } from '../../../words/page.ts';
import { useApp } from '../../hooks.tsx';
import { Button } from '../../widgets/controls.tsx';
import { copyAndTell } from '../../widgets/toast.ts';
import { listText, sign, useFollowed } from './steps.ts';

/** Laying out a longer list would freeze the page. */
const MOST_LISTED = 2000;

/** The whole solution as a numbered list, to copy or print. */
export function StepList(): VNode {
  const { open } = useApp();
  const { heading, steps, stage, index } = useFollowed();
  const copy = (): void => {
    if (heading) void copyAndTell(listText(heading, steps), words.follow.copied);
  };
  const cut = steps.length > MOST_LISTED && words.follow.cut({ steps: MOST_LISTED });
  return (
    <div class="step-list stack">
      <div class="field-head row spread">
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
