import { ChevronLeft, ChevronRight, X } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../../../words/page.ts';
import { useApp, useSelected } from '../../hooks.tsx';
import { isFollowing } from '../../state/selectors.ts';
import type { Start, State } from '../../state/state.ts';
import { viewOf } from '../../state/view.ts';
import { Button, CommandButton } from '../../widgets/controls.tsx';
import { Cue } from './cue.tsx';
import { useFollowed } from './solution.ts';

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
          <h2>{heading ?? words.common.solving}</h2>
          <p class="muted">{place}</p>
        </div>
        {!stage && (
          <Button label={words.follow.close} icon={X} bare class="quiet" onPress={close} />
        )}
      </div>
      {/* biome-ignore lint/a11y: the page's keys and the Next button do the same */}
      <div class="cue" tabIndex={-1} aria-live="polite" ref={cue} onClick={tap}>
        {heading && <Cue key={index} {...followed} />}
      </div>
      <div class="current-step-bar">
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
  const { start, unread, document, reading } = state;
  if (!isFollowing(state) || unread) return undefined;
  if (!['typing', 'undo'].includes(start.cause)) return start;
  const text = String(document.input);
  return text.endsWith('\n') || text.includes(reading.stage?.passcode ?? '') ? start : undefined;
}
