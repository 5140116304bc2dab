// The features' components, in the order in which they stand on the page.

import type { FunctionComponent } from 'preact';
import { LevelsButton } from '../features/library/gallery.tsx';
import { FailureCard } from '../features/check/failure-card.tsx';
import { ShareButton } from '../features/share/share.tsx';

/** Over the board, or in its place. */
export const MAIN: FunctionComponent[] = [
  EditorView,
  Offers,
  StaleNote,
  // stages
  // play
];

export const PANEL: FunctionComponent[] = [
  // watch: summary
  FailureCard,
  // edit
  // play
  LegendPicker,
  LegendInUse,
  SourcePane,
  Examples,
  // watch: level list
  // stages
  // watch: move entry
  // home
];

/** Beside the mode tabs. */
export const ACTIONS: FunctionComponent[] = [
  LevelsButton,
  ShareButton,
];
