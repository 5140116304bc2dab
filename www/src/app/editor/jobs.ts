import { type Excerpt, excerpt, type Insight, Stage, Survey } from '#core';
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
export const surveyLevel: Job<
  { text: string; moves: string; length: number },
  Insight,
  Int16Array
> = {
  name: 'surveyLevel',
  *steps({ text, moves, length }) {
    const stage = new Stage(text);
    let survey: Survey | undefined;
    try {
      yield stage.follow(moves).segments;
      survey = new Survey(text, length);
      for (;;) {
        const insight = survey.advance(SLICE_MS);
        if (insight) return insight;
        yield;
      }
    } finally {
      release(stage);
      release(survey);
    }
  },
};

export const editorJobs = [cutOutLevel, surveyLevel];
