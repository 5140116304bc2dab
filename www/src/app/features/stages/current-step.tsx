import { ArrowLeftRight, ArrowRight, Check, ChevronLeft, ChevronRight, X } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { directionOf } from '../../../player/letters.ts';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { isFollowing } from '../../state/selectors.ts';
import { STAGES } from '../../state/stages.ts';
import type { Stage, Start, State } from '../../state/state.ts';
import { viewOf } from '../../state/view.ts';
import { Button, CommandButton, Icon, IconButton } from '../../widgets/controls.tsx';
import { openStage } from './picker.tsx';
import { type FollowedSteps, sign, spoken, useFollowed } from './steps.ts';

/** One large arrow at a time. A tap on it, or a key, goes on. */
export function CurrentStep(): VNode | null {
  const app = useApp();
  const followed = useFollowed();
  const { heading, steps, stage, index } = followed;
  const go = (step: number): void => {
    if (step >= 0 && step <= steps.length) app.store.dispatch({ type: 'stepChosen', step });
  };
  const [previousStep, nextStep] = [() => go(index - 1), () => go(index + 1)];
  useLayoutEffect(() => {
    const [toStart, toEnd] = [() => go(0), () => go(steps.length)];
    app.followActions = { previousStep, nextStep, toStart, toEnd };
  });

  const cue = useRef<HTMLDivElement>(null);
  const due = useSelected(startToFocus);
  const focusedFor = useRef<Start>(undefined);
  useLayoutEffect(() => {
    if (!due || due === focusedFor.current) return;
    focusedFor.current = due;
    cue.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [due]);
  if (useSelected(viewOf) !== 'follow') return null;

  const isDone = index === steps.length;
  const place = isDone
    ? heading && words.follow.done
    : words.follow.place({ step: index + 1, steps: steps.length });
  const close = (): void => app.store.dispatch({ type: 'modeChosen', mode: 'watch' });
  const tap = ({ target }: Event): unknown => (target as Element).closest('button') ?? nextStep();
  return (
    <section class="current-step" aria-label={words.help.groups.follow}>
      <div class="current-step-head">
        <div>
          <h2 class="one-line">{heading ?? words.common.solving}</h2>
          <p class="muted">{place}</p>
        </div>
        {!stage && <IconButton label={words.follow.close} icon={X} onPress={close} />}
      </div>
      {/* biome-ignore lint/a11y: the page's keys and the Next button do the same */}
      <div class="cue" tabIndex={-1} aria-live="polite" ref={cue} onClick={tap}>
        {heading && <Cue key={index} {...followed} />}
      </div>
      <div class="current-step-bar row">
        <CommandButton
          name="previousStep"
          icon={ChevronLeft}
          disabled={index === 0}
          onPress={previousStep}
        />
        <input
          type="range"
          class="scrubber"
          min={0}
          max={steps.length}
          value={index}
          aria-label={words.follow.step}
          aria-valuetext={place}
          style={{ '--filled': `${(100 * index) / (steps.length || 1)}%` }}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <CommandButton
          name="nextStep"
          icon={ChevronRight}
          class="primary next"
          disabled={isDone}
          onPress={nextStep}
        />
      </div>
    </section>
  );
}

/** `stage 1` in the box may yet become `stage 11`, so that waits for Enter. */
function startToFocus(state: State): Start | undefined {
  const { start, pendingRead, document, reading } = state;
  if (!isFollowing(state) || pendingRead) return undefined;
  if (!['typing', 'undo'].includes(start.cause)) return start;
  const text = String(document.input);
  return text.endsWith('\n') || text.includes(reading.stage?.passcode ?? '') ? start : undefined;
}

/** What to do now, and what comes after it. */
function Cue({ steps, index, puzzle, stage }: FollowedSteps): VNode {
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
