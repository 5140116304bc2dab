import type { PuzzleName } from '#core';
import { lengthOf } from '../../../player/letters.ts';
import { words } from '../../../words/page.ts';
import type { App } from '../../app.ts';
import { chosenLevel, followedMoves } from '../../state/selectors.ts';
import type { Stage } from '../../state/state.ts';
import { shownTitle } from '../../state/titles.ts';
import { shownIn } from '../../state/view.ts';
import { CurrentStep } from './current-step.ts';
import { StepList } from './step-list.ts';
import { type Step, stepsOf } from './steps.ts';

/** What is followed. */
export interface Solution {
  heading: string;
  puzzle: PuzzleName;
  steps: Step[];
  stage: Stage | undefined;
}

/** Follow along: a solution one step at a time, and all of it as a list. */
export function mountFollow(app: App): void {
  const { store, main, panel } = app;
  const [current, list] = [new CurrentStep(app), new StepList(store)];
  main.append(shownIn(store, ['follow'], current.root));
  panel.append(shownIn(store, ['follow'], list.root));

  let solution: Solution | undefined;
  const draw = (): void => {
    const step = Math.min(store.state.step ?? 0, solution?.steps.length ?? 0);
    current.show(solution, step);
    list.show(solution, step);
  };
  store.watch(followedMoves, (moves) => {
    const { stage } = store.state.reading;
    const level = chosenLevel(store.state);
    const name = stage ? words.follow.stage(stage) : (shownTitle(level) ?? words.common.untitled);
    solution = undefined;
    if (moves !== undefined) {
      const heading = words.follow.heading({ name, moves: lengthOf(moves) });
      solution = { heading, puzzle: level?.puzzle ?? 'bloxorz', steps: stepsOf(moves), stage };
    }
    draw();
  });
  store.watch(({ step }) => step, draw);
  store.subscribe((state) => current.takeFocusIfDue(state));
}
