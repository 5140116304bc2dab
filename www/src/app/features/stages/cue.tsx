import { ArrowLeftRight, ArrowRight, Check } from 'lucide';
import type { VNode } from 'preact';
import { directionOf } from '../../../player/letters.ts';
import { words } from '../../../words/page.ts';
import { useApp } from '../../hooks.tsx';
import { STAGES } from '../../state/stages.ts';
import type { Stage } from '../../state/state.ts';
import { Button, Icon } from '../../widgets/controls.tsx';
import { openStage } from './picker.tsx';
import type { Followed } from './solution.ts';
import { sign, spoken } from './steps.ts';

/** What to do now, and what comes after it. */
export function Cue({ steps, index, puzzle, stage }: Followed): VNode {
  const [step, after] = [steps[index], steps[index + 1]];
  if (!step) return <Ending next={stage && STAGES[stage.number]} />;
  const direction = directionOf(step.letter);
  return (
    <>
      <div class={`sign ${direction ?? ''}`} aria-hidden="true">
        <Icon shapes={direction ? ArrowRight : ArrowLeftRight} />
        {direction && <span>×{step.times}</span>}
      </div>
      <p class="words">{!direction && stage ? words.follow.swapWithKey : spoken(step, puzzle)}</p>
      <p class="muted then" aria-hidden="true">
        {after ? words.follow.next({ step: sign(after) }) : words.follow.last}
      </p>
      <p class="muted how">
        {index === 0 && (
          <>
            <span class="touch">{words.follow.tap}</span>
            <span class="keyboard out-of-box">{words.follow.press}</span>
            <span class="keyboard in-box">{words.follow.pressInBox}</span>
          </>
        )}
      </p>
    </>
  );
}

function Ending({ next }: { next: Stage | undefined }): VNode {
  const { store } = useApp();
  return (
    <>
      <div class="sign done">
        <Icon shapes={Check} />
      </div>
      <p class="words">{words.follow.wins}</p>
      {next && (
        <Button
          label={words.follow.nextStage(next)}
          class="primary"
          onPress={() => openStage(store, next)}
        />
      )}
    </>
  );
}
