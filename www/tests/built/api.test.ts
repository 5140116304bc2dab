// The npm package, as `cargo xtask build` leaves it. Inside the checkout it can import itself.

import { expect, test } from '@playwright/test';
import { LevelError, link, solve, solveAll } from 'tumblewall';
import { manual, runInNode } from '../sites/manual.ts';
import { endlessLevel, LEVELS } from '../support.ts';

const RR = { status: 'solved', moves: 'RR', length: 2 };
const failureOf = (promise) => promise.catch((error) => error);

test('the manual’s script runs in Node, and ends by itself', () => {
  const { snippet } = manual('docs/javascript.md');
  expect(runInNode(snippet('JavaScript', 'js'))).toBe(snippet('JavaScript', 'text'));
});

// Node 20 aborts if it deoptimises a hot call into wasm that returns an `externref`.
test('Node survives solving many levels', () => {
  const source = `import { solveAll } from 'tumblewall';
    const results = await solveAll(${JSON.stringify(LEVELS.maze.text.replace('0 0\n', '1 3\nX.O\n'))}.repeat(20000));
    console.log(String(results.filter(({ status }) => status === 'solved').length))`;
  expect(runInNode(source)).toBe('20000');
});

test('the board can be imported during server-side rendering', () => {
  const source = `await import('tumblewall/board'); console.log(typeof HTMLElement)`;
  expect(runInNode(source)).toBe('undefined');
});

test('input is text, a link or bytes, in a named format or not', async () => {
  const bytes = Buffer.from('--X..O--');
  const inputs = [
    'X..O',
    await link('X..O'),
    bytes.subarray(2, 6),
    Buffer.from('\ufeffX..O', 'utf16le'),
  ];
  inputs.push(new TextEncoder().encode('X..O').buffer);
  for (const input of inputs) expect(await solve(input)).toEqual(RR);
  expect(await solve('SooT', { from: 'epfl' })).toEqual(RR);
  await expect(solve('SooT', { from: 'nothing' })).rejects.toThrow(/nothing/);
  await expect(solve(42)).rejects.toThrow(TypeError);
});

test('a legend and a start say how to read a grid', async () => {
  const legend = '0=void 1=floor 9=goal';
  expect(await solve('1119', { legend, start: '1,1' })).toEqual(RR);
  expect(await solveAll('[[1, 1, 1, 9]]', { legend, start: [1, 1] })).toEqual([RR]);
  await expect(solve('1119', { legend })).rejects.toMatchObject({ code: 'no-start' });
  await expect(solve('1119', { legend: '1=lava' })).rejects.toMatchObject({ code: 'bad-legend' });
  await expect(solve('1119', { legend: { 1: 'floor' } })).rejects.toThrow(TypeError);
});

test('a result has the reader’s notes, and an error its questions but no offer', async () => {
  expect(await solve('SooT\noo')).toEqual({ ...RR, notes: [expect.stringMatching(/short row/)] });
  const open = await failureOf(
    solve('2 1 1 9\n0 5 5 0', { legend: '0=void 1=floor 2=start 9=goal' }),
  );
  expect(open.questions).toMatchObject([{ about: 'symbol', name: '5' }]);
  expect(open.message + open.help).not.toContain('--legend');
  expect(await failureOf(solve('1 4\nZ..O'))).toMatchObject({ line: 2, column: 1, questions: [] });
});

test('a link is read as a level to solve is', async () => {
  const options = { legend: '0=void 1=floor 9=goal', start: [1, 1] };
  expect(await link('1119', options)).toBe(await link('X..O'));
  await expect(link('X..O', { from: 'epfl' })).rejects.toBeInstanceOf(LevelError);
});

test('too much input is refused, as text or as bytes', async () => {
  const text = '1 4\nX..O\n'.repeat(8 << 20);
  for (const input of [text, Buffer.from(text)])
    expect(await failureOf(solveAll(input))).toMatchObject({ code: 'too-large', results: [] });
});

test('bad input is a LevelError with its place, and the results before it', async () => {
  const error = await failureOf(solveAll('1 4\nX..O\n2 4\nX...\n..O\n'));
  expect(error).toBeInstanceOf(LevelError);
  expect(error).toMatchObject({ name: 'LevelError', line: 5, column: 4, results: [RR] });
  const many = await failureOf(solve('X..O\n\nO..X'));
  expect([many.code, many.help]).toEqual(['many-levels', expect.stringContaining('solveAll')]);
});

test('a long search reports progress, shares its thread, and can be cancelled', async () => {
  const stop = new AbortController();
  const seen = [];
  const onProgress = (progress) => seen.push(progress);
  const endless = failureOf(solve(endlessLevel(), { signal: stop.signal, onProgress }));
  await expect.poll(() => seen.length).toBeGreaterThan(0);
  expect(await solve('X..O')).toEqual(RR);
  stop.abort('enough');
  expect(await endless).toBe('enough');
  expect(seen[0].states).toBeGreaterThan(0);
});

test('a memory limit gives `unknown`, and holds for that call only', async () => {
  const result = await solve(endlessLevel(), { memoryLimit: 1000 });
  expect(result).toEqual({ status: 'unknown', reason: expect.stringContaining('memory') });
  expect((await solve(LEVELS.maze.text)).length).toBe(12);
});

test('a time limit gives `unknown` for that level, and the next is answered', async () => {
  const [slow, quick] = await solveAll(`42 64\n${endlessLevel()}1 4\nX..O\n`, { timeLimit: 50 });
  expect(slow).toEqual({ status: 'unknown', reason: expect.stringContaining('limit of 0.05 s') });
  expect(quick).toEqual(RR);
  for (const timeLimit of [-1, Number.NaN, '5'])
    expect(await failureOf(solve('X..O', { timeLimit }))).toBeInstanceOf(RangeError);
});

test('a long string is read whole, wherever its wide characters fall', async () => {
  for (const shift of [0, 1, 2, 3]) {
    const title = `${'a'.repeat(65_520 + shift)}${'😀'.repeat(20_000)}`;
    const text = `1 4\nX..O\ntitle ${title}\n`;
    expect(await link(text)).toBe(await link(new TextEncoder().encode(text)));
  }
});

test('the time limit is a minute unless it is lifted', async () => {
  const now = performance.now;
  performance.now = () => 1000 * now.call(performance);
  try {
    expect((await solve(endlessLevel())).reason).toContain('limit of 60 s');
    const lifted = { timeLimit: Infinity, signal: AbortSignal.timeout(500) };
    expect((await failureOf(solve(endlessLevel(), lifted))).name).toBe('TimeoutError');
  } finally {
    performance.now = now;
  }
});

test('a link ends in a letter or digit, and holds the whole level by itself', async () => {
  const levels = [...Object.values(LEVELS), { text: 'X..O\ntitle Why not?!' }];
  const links = await Promise.all(levels.map(({ text }) => link(text, { base: '' })));
  for (const [index, { text }] of levels.entries()) {
    expect(links[index]).toMatch(/^#[\w-]+[A-Za-z0-9]$/);
    expect(await solve(`${links[index]}.`)).toEqual(await solve(text));
    expect(await link(links[index], { base: '' })).toBe(links[index]);
    expect((await failureOf(solve(links[index].slice(0, -1)))).code).toBe('bad-link');
  }
  expect(links.at(-1)).not.toBe(await link('X..O', { base: '' }));
});

test('a challenge drops the moves of the link that it is made from', async () => {
  const [solved, mode] = [await link('X..O', { moves: 'RR' }), 'play'];
  expect(await link(solved)).toBe(solved);
  expect(await link('X..O', { search: { layer: 1 } })).toMatch(/&layer=1&mode=search$/);
  expect(await link(solved, { mode })).toBe(await link('X..O', { mode }));
  expect(await link(solved, { mode, moves: 'R' })).toContain('moves=R');
});

test('one link holds a whole pack', async () => {
  const text = `pack Two\n1 4\nX..O\n${LEVELS.maze.text}`;
  const pack = await link(text, { base: '', pack: true, mode: 'watch' });
  expect(pack).toMatch(/^#2[\w-]+&mode=watch$/);
  expect(await solveAll(pack)).toEqual(await solveAll(text));
  expect(await link(pack, { base: '', pack: true })).toBe(pack);
  expect((await failureOf(link(text))).code).toBe('many-levels');
  expect((await failureOf(link('', { pack: true }))).code).toBe('no-level');
  await expect(link(text, { pack: true, moves: 'R' })).rejects.toThrow(RangeError);
});
