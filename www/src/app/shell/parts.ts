// The features' components, in the order in which they stand on the page.

import type { FunctionComponent } from 'preact';
import { Ways } from '../features/home/ways.tsx';
import { PlayPanel } from '../features/play/play-panel.tsx';
import { Win } from '../features/play/win-card.tsx';
import { CurrentStep } from '../features/stages/current-step.tsx';
import { StepList } from '../features/stages/step-list.tsx';
import { LevelList } from '../features/watch/level-list.tsx';
import { MoveEntry } from '../features/watch/move-entry.tsx';
import { Summary } from '../features/watch/summary.tsx';

/** Over the board, or in its place. */
export const MAIN: FunctionComponent[] = [
  // edit
  // legend
  // source
  CurrentStep,
  Win,
];

export const PANEL: FunctionComponent[] = [
  Summary,
  // check
  // edit
  PlayPanel,
  // legend
  // source, examples
  LevelList,
  StepList,
  MoveEntry,
  Ways,
];

/** Beside the mode tabs. */
export const ACTIONS: FunctionComponent[] = [
  // library
  // share
];
