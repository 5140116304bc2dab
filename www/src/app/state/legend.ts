// The reducer's steps for a document that is read by a legend.

import type { Fault, Transform } from '#core';
import type { Text } from './document.ts';
import type { PageMode, PendingRead, Reading, State } from './state.ts';

/** Whether only a legend can settle a fault. The editor can give a start, a goal and wiring. */
export function needsLegend(fault: Fault | undefined): boolean {
  return !!fault?.questions.some(({ about }) => !['start', 'goal', 'wiring'].includes(about));
}

/** Whether the chosen level waits for the user to accept a legend. */
export function isAsked({ reading: { asked, bad }, document }: State): boolean {
  return !!asked && (asked.isWanted || needsLegend(bad.get(document.index)?.fault));
}

/** The change that keeps a drawing of the chosen level beside the text. */
export function withDrawnGrid(
  { document, reading }: State,
  was: string,
  after: string,
  added: Transform[] = [],
): Partial<Text> {
  const { index, drawn = [] } = document;
  const grids = reading.grids ?? [];
  const placed = drawn.map((drawing) => {
    const place = grids.findIndex((grid) => grid?.drawnAs === drawing.index);
    return place < 0 ? drawing : { ...drawing, index: place };
  });
  const earlier = placed.find((grid) => grid.index === index);
  const before = grids[index]?.text ?? earlier?.before ?? was;
  const transforms =
    added.length > 0 ? [...(earlier?.transforms ?? []), ...added] : earlier?.transforms;
  const others = placed.filter((grid) => grid.index !== index);
  return { drawn: [...others, { index, before, after, transforms }] };
}

/** Whether a grid lacks something that only drawing or another legend can give it. */
export function isUnfinished({ grids, levels }: Reading, index: number): boolean {
  return !levels[index] && grids?.[index] !== undefined;
}

/** An unfinished grid is shown in the editor, and its answer as soon as it has one. */
export function modeForGrid(
  state: State,
  reading: Reading,
  index: number,
  pendingRead: PendingRead,
): PageMode {
  const { start, caretLine } = pendingRead;
  // Back brings its own mode, and half-typed text is no reason to change it.
  if (!state.document.legend || start.cause === 'history' || caretLine !== undefined)
    return state.mode;
  if (isUnfinished(reading, index)) return 'edit';
  // A switch may have more bridges than the first that it is given.
  const isWiring =
    start.cause === 'drawing' && state.reading.bad.get(index)?.fault.code === 'not-wired';
  const isFinished = reading.grids && isUnfinished(state.reading, index) && !isWiring;
  return isFinished && state.mode === 'edit' ? 'watch' : state.mode;
}

/** The code of what the chosen grid lacks. */
export function lackOfGrid({ reading, document }: State): string | undefined {
  return isUnfinished(reading, document.index)
    ? reading.bad.get(document.index)?.fault.code
    : undefined;
}
