import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { app } from './page.ts';

const SAMPLES = new URL('../../../crates/core/tests/data/generate-samples.txt', import.meta.url);
const native = readFileSync(SAMPLES, 'utf8').split(/(?<=\n)\n/);

const { random } = Math;
test.afterEach(() => {
  Math.random = random;
});

test('the wasm makes the same level of a seed as the native build', async () => {
  expect(native).toHaveLength(14);
  const expected = [...native];
  for (const [puzzle, name] of Object.entries({ bloxorz: 'Bloxorz', walls: 'Maze' })) {
    for (const difficulty of ['easy', 'medium', 'hard']) {
      for (const seed of [1, 2]) {
        Math.random = () => (seed + 0.5) / 1e6;
        const title = `title ${name} ${seed} (${difficulty})\n`;
        expect(await app.newLevel(puzzle, difficulty)).toBe(expected.shift() + title);
      }
    }
  }
});

test('the wasm anneals as the native build does', async () => {
  const made = [];
  for (const [puzzle, mechanism, size, length] of [
    ['bloxorz', 'fragile', { rows: 6, columns: 6 }, 56],
    ['walls', 'push', { rows: 4, columns: 6 }, 21],
  ]) {
    const order = { count: 1, ramp: false, mechanisms: [mechanism], lengths: [length, length] };
    const [level] = (await app.run(app.generateLevels, { ...order, puzzle, size, seed: 1 })).levels;
    expect((await app.solve(level)).length).toBe(length);
    made.push(level);
  }
  expect(made).toEqual(native.slice(-2));
});

test('the level of the day follows the date, and nothing else', async () => {
  const first = await app.newLevelOfTheDay('walls', '2031-03-04');
  expect(await app.newLevelOfTheDay('walls', '2031-03-05')).not.toBe(first);
  expect(await app.newLevelOfTheDay('walls', '2031-03-04')).toBe(first);
});
