import { legendForms } from '#core';
import { toBytes } from '../../engine/entries.ts';
import type { Job } from '../../engine/job.ts';
import type { DrawnGrid, Text } from '../state/document.ts';
import type { Grid } from '../state/state.ts';
import { allEntries, type Entry } from './reading.ts';
import { reapplyDrawing } from './reapply-drawing.ts';
import { oneStep } from './steps.ts';

/** Reads a text by any legend, with what has been drawn on each grid. */
export const readByLegend: Job<Text, { entries: Entry[]; grids: (Grid | undefined)[] }> = {
  name: 'readByLegend',
  *steps({ input, from, legend, drawn = [] }) {
    const read: Entry[] = [];
    for (const entry of allEntries({ input, from, legend })) {
      read.push(entry);
      yield;
    }
    const texts = read.map((entry) => ('text' in entry ? entry.text : entry.draft));
    const places = placesOf(drawn, texts);
    const [entries, grids]: [Entry[], (Grid | undefined)[]] = [[], []];
    for (const [index, entry] of read.entries()) {
      const drawing = drawn[places.indexOf(index)];
      const text = drawable(entry, drawing !== undefined);
      const draft = text && drawing ? reapplyDrawing(drawing, text) : text;
      grids.push(text && draft ? { text, draft, drawnAs: drawing?.index } : undefined);
      entries.push(draft && drawing ? asDrawn(draft, entry) : entry);
      yield;
    }
    return { entries, grids };
  },
};

/** A drawing follows its level to wherever that now stands. If the level has changed, it keeps its place. */
function placesOf(drawn: readonly DrawnGrid[], texts: (string | undefined)[]): number[] {
  const found = drawn.map(({ index, before }) =>
    texts[index] === before ? index : texts.indexOf(before),
  );
  return drawn.map(({ index }, at) =>
    found[at] === -1 && !found.includes(index) ? index : (found[at] ?? -1),
  );
}

/** A grid goes to the editor only once its meanings are settled, or it would come back as an answer. */
function drawable(entry: Entry, isDrawnOn: boolean): string | undefined {
  if ('text' in entry) return entry.text;
  // Whoever drew on a grid has dealt with what else its file holds.
  const settled = ['start', 'goal', 'wiring', isDrawnOn && 'leftover'];
  const { questions } = entry.fault;
  const isDrawable =
    questions.length > 0 && questions.every(({ about }) => settled.includes(about));
  return isDrawable || entry.is_half_made ? entry.draft : undefined;
}

/** Its places are in our text, which the user does not see, so it takes those of the grid. */
function asDrawn(draft: string, grid: Entry): Entry {
  const [entry = grid] = allEntries({ input: draft, from: 'tumblewall' });
  const { line } = grid;
  if ('text' in entry)
    return { ...entry, format: undefined, line, notes: 'notes' in grid ? grid.notes : [] };
  const fault = { ...entry.fault, line, column: 1, help: undefined, excerpt: undefined };
  return { ...entry, line, fault };
}

interface OfferRequest {
  input: Text['input'];
  /** Legends, of which a later one overrules an earlier. */
  chosen: string[];
  remembered: string[];
}

export const offerLegends = oneStep('offerLegends', ({ input, chosen, remembered }: OfferRequest) =>
  legendForms(toBytes(input), chosen, remembered),
);

export const legendJobs = [readByLegend, offerLegends];
