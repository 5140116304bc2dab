import { expect, test } from '@playwright/test';
import { Timeline } from '../../src/player/search/timeline.ts';

const trace = (steps, ...starts) => ({ steps, layers: starts.map((step) => ({ step })) });

function timelineOf(...traces) {
  const timeline = new Timeline();
  timeline.panes.push(...traces.map((each) => ({ trace: each })));
  return timeline;
}

const steps = (timeline) => timeline.panes.map((pane) => timeline.stepOf(pane));

test('it is as long as its longest search, and stops at both ends', () => {
  const timeline = timelineOf(trace(4, 0), trace(9, 0));
  timeline.step(-1);
  expect([timeline.cursor, timeline.length, timeline.ended]).toEqual([0, 9, false]);
  timeline.seek(99);
  expect([timeline.cursor, timeline.ended]).toEqual([9, true]);
  timeline.step(-1);
  expect(timeline.cursor).toBe(8);
});

test('each search goes to its own start of a layer, and steps on from there', () => {
  const timeline = timelineOf(trace(10, 0, 1, 4), trace(20, 0, 2, 9));
  timeline.stepLayer(1);
  timeline.stepLayer(1);
  expect(steps(timeline)).toEqual([4, 9]);
  timeline.step(1);
  expect(steps(timeline)).toEqual([5, 10]);
});

test('past the last layer is the end, and back from there is the last layer', () => {
  const timeline = timelineOf(trace(10, 0, 1, 4));
  timeline.seek(0, 2);
  timeline.stepLayer(1);
  expect(timeline.ended).toBe(true);
  timeline.stepLayer(-1);
  expect(timeline.cursor).toBe(4);
});

test('a search that stood at its end is at the end of the next one too', () => {
  const timeline = timelineOf(trace(5, 0));
  timeline.seek(5);
  timeline.forget();
  expect(timeline.ready).toBe(false);
  timeline.panes[0].trace = trace(12, 0);
  expect(timeline.cursor).toBe(12);
});

test('it opens where it stood', () => {
  const make = () => timelineOf(trace(10, 0, 1, 4), trace(20, 0, 2, 9));
  const reached = (each) => steps(each).map((step) => Math.min(step, 20));
  const timeline = make();
  for (const [go, standing, choices] of [
    [() => timeline.seek(3), { step: '3' }, { steps: [3] }],
    [() => timeline.seek(0, 2), { layer: '2' }, { layer: 2, steps: [] }],
    [() => timeline.step(1), { step: '5 10' }, { steps: [5, 10] }],
    [() => timeline.seek(20), { step: 'end' }, { steps: [Infinity] }],
  ]) {
    go();
    expect(timeline.standing).toEqual(standing);
    const again = make();
    again.open(choices, 0);
    expect(reached(again)).toEqual(reached(timeline));
  }
});
