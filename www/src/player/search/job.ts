import { type AlgorithmName, TextbookSearch } from '#core';
import { release } from '../../engine/instance.ts';
import { type Job, SLICE_MS } from '../../engine/job.ts';
import { index, type Summary } from './trace.ts';

/** The states that one search may expand. */
export const BUDGET = 100_000;

export interface Question {
  text: string;
  order: string;
  costs: string;
  visited: boolean;
}

interface Args extends Question {
  id: AlgorithmName;
  /** Asks for the whole trace, by layers or by rounds. */
  record?: 'layers' | 'rounds';
}

export const traceSearch: Job<Args, Summary> = {
  name: 'traceSearch',
  *steps({ text, id, order, costs, visited, record }) {
    const search = new TextbookSearch(text, id, order, visited, BUDGET, costs);
    try {
      for (;;) {
        yield;
        const answer = search.advance(SLICE_MS);
        if (!answer) continue;
        const optimal = search.isOptimal();
        const summary = { answer, optimal, counts: search.counts(), cost: search.cost() };
        return record ? index(summary, search.record(), record === 'rounds') : summary;
      }
    } finally {
      release(search);
    }
  },
};
