// The features' components, in the order in which they stand on the page.

import type { FunctionComponent } from 'preact';
import { EditorReport } from '../features/edit/report.tsx';
import { EditorView } from '../features/edit/view.tsx';
import { LegendInUse, LegendPicker } from '../features/legend/legend.tsx';
import { Offers } from '../features/legend/offers.tsx';
import { Examples } from '../features/source/examples.tsx';
import { StaleNote } from '../features/source/faults.tsx';
import { SourcePane } from '../features/source/source-pane.tsx';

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
  // check
  EditorReport,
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
  // library
  // share
];
