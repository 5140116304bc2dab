// The textbook searches, step by step.

import { expect, test } from '@playwright/test';
import { LEVELS } from '../support.ts';
import { app, searches } from './page.ts';

const SPLIT = 'X..T.\n....s\n.-..O\nsplit 1,4 to 1,1 3,3\nswitch 2,5 toggle 3,2';

test('each step of each search adds and rejects what the rules give', async () => {
  const keys = (nodes) => nodes.map(({ position }) => position.key).sort();
  for (const level of [SPLIT, LEVELS.maze.text]) {
    const { start } = await app.parse(level);
    for (const id of ['bfs', 'dfs', 'iddfs', 'ucs', 'greedy', 'astar', 'idastar']) {
      const [{ trace, algorithm }] = await searches(level, { algorithm: id });
      const at = (step) => app.searchState(app.momentAt(trace, algorithm, step), algorithm, start);
      expect(trace.steps).toBeGreaterThan(0);
      for (let step = 1; step <= Math.min(trace.steps, 80); step++) {
        const [next = { position: start }] = at(step - 1).frontier;
        const { position, moves, outcome, added, rejected } = at(step);
        const successors = outcome === 'expanded' ? position.successors() : [];
        expect(
          [next.position.key, start.play(moves).key, keys([...added, ...rejected])],
          `${id} at step ${step}`,
        ).toEqual([position.key, position.key, keys(successors)]);
      }
    }
  }
});

test('each frontier is listed in the order in which it is taken, with costs too', async () => {
  for (const id of ['bfs', 'dfs', 'ucs', 'greedy', 'astar']) {
    const options = { algorithm: id, costs: 'push=3' };
    const [{ trace, algorithm }] = await searches(LEVELS.maze.text, options);
    expect(trace.answer.status).toBe('solved');
    for (let step = 0; step < 12; step++) {
      const [first] = app.nextUp(app.momentAt(trace, algorithm, step), algorithm, 16);
      expect(first, `${id} at step ${step}`).toBe(trace.taken[step + 1]);
    }
  }
});
