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
import { inSlices, oneStep } from './steps.ts';

export const cutOutLevel = oneStep('cutOutLevel', ({ input, from, index }: Version) =>
  excerpt(toBytes(input), from, index),
);

export type SolvedLevel = { text: string; moves: string; length: number };

/** Its news is the route of the given solution. */
export const analyseLevel: Job<SolvedLevel, LevelAnalysis, Int16Array> = {
  name: 'analyseLevel',
  *steps({ text, moves, length }) {
    const playthrough = new Playthrough(text);
    try {
      yield playthrough.follow(moves).segments;
      return yield* inSlices(new Analyser(text, length));
    } finally {
      release(playthrough);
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
