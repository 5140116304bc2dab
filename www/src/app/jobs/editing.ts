import {
  Analyser,
  excerpt,
  Hardener,
  type HarderLevel,
  type LevelAnalysis,
  Playthrough,
} from '#core';
import { toBytes } from '../../engine/entries.ts';
import { release } from '../../engine/instance.ts';
import { type Job, SLICE_MS } from '../../engine/job.ts';
import type { Version } from '../state/document.ts';
import { oneStep } from './one-step.ts';

export const cutOutLevel = oneStep('cutOutLevel', ({ input, from, index }: Version) =>
  excerpt(toBytes(input), from, index),
);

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
