import {
  Analyser,
  type Excerpt,
  excerpt,
  Hardener,
  type HarderLevel,
  type LevelAnalysis,
  Playthrough,
} from '#core';
import { type Source, toBytes } from '../../engine/entries.ts';
import { release } from '../../engine/instance.ts';
import { type Job, SLICE_MS } from '../../engine/job.ts';

export const cutOutLevel: Job<Source & { index: number }, Excerpt | undefined> = {
  name: 'cutOutLevel',
  *steps({ input, from, index }) {
    yield;
    return excerpt(toBytes(input), from, index);
  },
};

/** Its news is the route of the given solution. */
export const analyseLevel: Job<
  { text: string; moves: string; length: number },
  LevelAnalysis,
  Int16Array
> = {
  name: 'analyseLevel',
  *steps({ text, moves, length }) {
    const playthrough = new Playthrough(text);
    let analyser: Analyser | undefined;
    try {
      yield playthrough.follow(moves).segments;
      analyser = new Analyser(text, length);
      for (;;) {
        const analysis = analyser.advance(SLICE_MS);
        if (analysis) return analysis;
        yield;
      }
    } finally {
      release(playthrough);
      release(analyser);
    }
  },
};

/** With the showing of its result, it takes under two seconds. */
const HARDENING_MS = 1200;

export const hardenLevel: Job<{ text: string; seed: number }, HarderLevel | undefined> = {
  name: 'hardenLevel',
  *steps({ text, seed }) {
    const deadline = performance.now() + HARDENING_MS;
    const hardener = new Hardener(text, seed);
    try {
      while (!hardener.advance(SLICE_MS) && performance.now() < deadline) yield;
      return hardener.best();
    } finally {
      release(hardener);
    }
  },
};

export const editorJobs = [cutOutLevel, analyseLevel, hardenLevel];
