import { ArrowLeftRight, ArrowRight, Check, ChevronLeft, ChevronRight, X } from 'lucide';
import { directionOf } from '../../../player/letters.ts';
import { type Actions, commandButton } from '../../../ui/commands.ts';
import { button, type Child, enable, fill, h, icon, setText } from '../../../ui/dom.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { isFollowing } from '../../state/selectors.ts';
import { STAGES } from '../../state/stages.ts';
import type { Start, State } from '../../state/state.ts';
import type { Solution } from './follow.ts';
import { openStage } from './picker.ts';
import { type Step, sign, spoken } from './steps.ts';

/** One large arrow at a time. A tap on it, or a key, goes on. */
export class CurrentStep {
  readonly root: HTMLElement;
  readonly #app: App;
  readonly #heading = h('h2');
  readonly #place = h('p', { class: 'muted' });
  readonly #cue = h('div', { class: 'cue', tabindex: -1, 'aria-live': 'polite' });
  readonly #scrubber = h('input', {
    type: 'range',
    class: 'scrubber',
    min: 0,
    'aria-label': words.follow.step,
  });
  readonly #back: HTMLElement;
  readonly #next: HTMLElement;
  readonly #close: HTMLElement;
  readonly #actions: Actions;
  #step = 0;
  #length = 0;
  #focusedFor: Start | undefined;

  constructor(app: App) {
    const { store } = app;
    this.#app = app;
    const go = (to: number): void => {
      if (to >= 0 && to <= this.#length) store.dispatch({ type: 'stepChosen', step: to });
    };
    this.#actions = {
      nextStep: () => go(this.#step + 1),
      previousStep: () => go(this.#step - 1),
      toStart: () => go(0),
      toEnd: () => go(this.#length),
    };
    app.followActions = this.#actions;
    this.#back = commandButton(words, 'previousStep', this.#actions, ChevronLeft);
    this.#next = commandButton(words, 'nextStep', this.#actions, ChevronRight, {
      class: 'primary next',
    });
    const close = (): void => store.dispatch({ type: 'modeChosen', mode: 'watch' });
    this.#close = button(words.follow.close, close, { icon: X, bare: true, class: 'quiet' });
    this.#cue.addEventListener('click', ({ target }) => {
      if (!(target as Element).closest('button')) go(this.#step + 1);
    });
    this.#scrubber.addEventListener('input', () => go(this.#scrubber.valueAsNumber));
    this.root = h(
      'section',
      { class: 'current-step', 'aria-label': words.help.groups.follow },
      h(
        'div',
        { class: 'current-step-head' },
        h('div', {}, this.#heading, this.#place),
        this.#close,
      ),
      this.#cue,
      h('div', { class: 'current-step-bar' }, this.#back, this.#scrubber, this.#next),
    );
  }

  show(solution: Solution | undefined, step: number): void {
    const length = solution?.steps.length ?? 0;
    [this.#step, this.#length] = [step, length];
    setText(this.#heading, solution?.heading ?? words.common.solving);
    setText(
      this.#place,
      step < length
        ? words.follow.place({ step: step + 1, steps: length })
        : solution
          ? words.follow.done
          : '',
    );
    this.#close.hidden = solution?.stage !== undefined;
    enable(this.#back, step > 0);
    enable(this.#next, step < length);
    Object.assign(this.#scrubber, { max: length, value: step });
    this.#scrubber.setAttribute('aria-valuetext', this.#place.textContent);
    this.#scrubber.style.setProperty('--filled', `${(100 * step) / (length || 1)}%`);
    if (!solution) return void fill(this.#cue);
    const now = solution.steps[step];
    fill(this.#cue, ...(now ? cue(solution, now, step) : this.#ending(solution)));
  }

  /** Once for each start. `stage 1` in the box may yet become `stage 11`, so that waits for Enter. */
  takeFocusIfDue(state: State): void {
    const { start, unread, document, reading } = state;
    if (!isFollowing(state) || unread || start === this.#focusedFor) return;
    const text = String(document.input);
    const isWhole = text.endsWith('\n') || text.includes(reading.stage?.passcode ?? '');
    if (['typing', 'undo'].includes(start.cause) && !isWhole) return;
    this.#focusedFor = start;
    this.#cue.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #ending({ stage }: Solution): Child[] {
    const next = stage && STAGES[stage.number];
    const goOn = (): void => next && openStage(this.#app.store, next.number);
    return [
      h('div', { class: 'sign done' }, icon(Check)),
      h('p', { class: 'words' }, words.follow.wins),
      next && button(words.follow.nextStage(next), goOn, { class: 'primary' }),
    ];
  }
}

function cue({ steps, puzzle, stage }: Solution, step: Step, index: number): Child[] {
  const direction = directionOf(step.letter);
  const after = steps[index + 1];
  const now = !direction && stage ? words.follow.swapWithKey : spoken(step, puzzle);
  const then = after ? words.follow.next({ step: sign(after) }) : words.follow.last;
  return [
    h(
      'div',
      { class: `sign ${direction ?? ''}`, 'aria-hidden': 'true' },
      icon(direction ? ArrowRight : ArrowLeftRight),
      direction && h('span', {}, `×${step.times}`),
    ),
    h('p', { class: 'words' }, now),
    h('p', { class: 'muted then', 'aria-hidden': 'true' }, then),
    h(
      'p',
      { class: 'muted how' },
      index === 0 && h('span', { class: 'touch' }, words.follow.tap),
      index === 0 && h('span', { class: 'keyboard' }, words.follow.press),
    ),
  ];
}
