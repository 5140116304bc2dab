import { Comparison, TextbookSearch } from '#core';
import { release } from '../../engine/instance.ts';
import { type Job, SLICE_MS } from '../../engine/job.ts';
import { ALGORITHMS } from '../../player/search/algorithms.ts';
import { BUDGET, type Question } from '../../player/search/job.ts';

export interface Compared extends Omit<Question, 'text'> {
  levels: { number: number; title: string; text: string }[];
}

/** One table, for a file and for the clipboard. */
export interface Tables {
  csv: string;
  tabbed: string;
}

/** A browser's clock is too coarse for a time under a millisecond. Only bytes and cost follow it. */
function measured(table: string): string {
  return table.replace(/([,\t])0\.\d+(?=\1\d+(\1\d*)?$)/gm, '$1');
}

/** Runs every search on every level. Its news is how many levels are done. */
export const compareSearches: Job<Compared, Tables, number> = {
  name: 'compareSearches',
  *steps({ levels, order, costs, visited }) {
    const comparison = new Comparison(costs);
    try {
      for (const [done, { number, title, text }] of levels.entries()) {
        yield done;
        for (const { id } of ALGORITHMS) {
          const search = new TextbookSearch(text, id, order, visited, BUDGET, costs);
          try {
            while (!comparison.advance(number, title, search, SLICE_MS)) yield;
          } finally {
            release(search);
          }
        }
      }
      return { csv: measured(comparison.csv()), tabbed: measured(comparison.tabbed()) };
    } finally {
      release(comparison);
    }
  },
};
