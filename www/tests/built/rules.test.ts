// The rules as a library, in the npm package.

import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { LevelError, link, parse, solve, solveAll } from 'tumblewall';
import { manual, runInNode } from '../sites/manual.ts';

const SPLIT = 'X..T#.....O\nsplit 1,4 to 1,8 1,6';
const cell = (row, column) => ({ row, column });
const movesOf = (position) => position.successors().map(({ move }) => move);

/** The moves of a plain breadth-first search, or `null`. */
function search(start) {
  const routes = new Map([[start.key, '']]);
  const queue = [start];
  for (const from of queue) {
    if (from.won) return routes.get(from.key);
    for (const { move, position } of from.successors()) {
      if (routes.has(position.key)) continue;
      routes.set(position.key, routes.get(from.key) + move);
      queue.push(position);
    }
  }
  return null;
}

test('the manual’s search runs in Node', () => {
  const { snippet } = manual('docs/javascript.md');
  expect(runInNode(snippet('The rules', 'js'))).toBe(snippet('The rules', 'text'));
});

test('a level says what it is, and a position where it is', async () => {
  const level = await parse('X.s-+EO\nswitch 1,3 toggle 1,4\ntitle Two bridges');
  expect(level).toMatchObject({ puzzle: 'bloxorz', title: 'Two bridges', rows: 1, columns: 7 });
  const tiles = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 2 ** 32 + 1].map((at) => level.tile(1, at));
  expect(tiles.join(' ')).toBe('void void start floor soft gap bridge fragile goal void void');
  expect(() => level.tile(1, 1.5)).toThrow(TypeError);
  const lying = level.start.play('R');
  expect(lying).toMatchObject({ pose: 'lying', cells: [cell(1, 2), cell(1, 3)], won: false });
  expect([level.start.bridges, lying.bridges]).toEqual([[cell(1, 5)], [cell(1, 4), cell(1, 5)]]);
  expect(lying.play('L').key).not.toBe(level.start.key);
  expect(lying.play('LRL').key).toBe(level.start.key);
  expect([lying.walls, lying.active]).toEqual([[], null]);
});

test('a maze has walls that move, and its walker wins off the board', async () => {
  const { start, title } = await parse('2 1 3 1\n10 14 15');
  const sides = (position, at) =>
    position.walls.filter(({ column }) => column === at).map(({ side }) => side);
  expect([title, movesOf(start)]).toEqual([null, ['W']]);
  expect(sides(start, 2)).toEqual(['up', 'down', 'right']);
  expect(start.play('WW')).toMatchObject({ pose: 'walker', cells: [cell(1, 0)], won: true });
  const pushed = (await parse('1 1 3 1\n15 11 14')).start.play('E');
  expect(sides(pushed, 2)).toEqual(['up', 'down', 'right']);
});

test('moves are played in any spelling, to a position or to null', async () => {
  const { start } = await parse('1119', { legend: '1=floor 9=goal', start: [1, 1] });
  expect(start.play('right 2').won).toBe(true);
  expect(start.play('RR').successors()).toEqual([]);
  expect(['U', 'RRL', 'X'].map((moves) => start.play(moves))).toEqual([null, null, null]);
  expect(() => start.play('Q')).toThrow(LevelError);
  expect(() => start.play(['R'])).toThrow(TypeError);
  await expect(parse('X..O\n\nO..X')).rejects.toMatchObject({ code: 'many-levels' });
});

test('a swap is part of a move, and no part of a key', async () => {
  const cubes = (await parse(SPLIT)).start.play('RR');
  expect(cubes).toMatchObject({ cells: [cell(1, 6), cell(1, 8)], active: cell(1, 8) });
  expect(movesOf(cubes)).toEqual(['XR', 'L', 'R']);
  expect(movesOf(cubes.play('X'))).toEqual(['R', 'XL', 'XR']);
  expect(cubes.play('X').key).toBe(cubes.key);
});

test('a plain search finds the solver’s optimum', async () => {
  const places = fc.uniqueArray(fc.nat(17), { minLength: 7, maxLength: 7 });
  const apart = places.filter(([a, b]) => ![1, 6].includes(Math.abs(a - b)));
  const boards = apart.map(([a, b, start, goal, split, soft, bridge]) => {
    const marks = { [start]: 'X', [goal]: 'O', [split]: 'T', [soft]: 's', [bridge]: '-' };
    const tiles = Array.from({ length: 18 }, (_, at) => marks[at] ?? '.').join('');
    const name = (at) => `${Math.floor(at / 6) + 1},${(at % 6) + 1}`;
    const wires = `split ${name(split)} to ${name(a)} ${name(b)}\nswitch ${name(soft)} toggle ${name(bridge)}`;
    return `3 6\n${tiles.replace(/.{6}/g, '$&\n')}${wires}`;
  });
  const edges = fc.array(fc.boolean(), { minLength: 7, maxLength: 7 });
  const mazes = edges.map(([a, b, c, d, e, f, g]) => {
    const sums = [3 + 4 * a + 8 * e, 2 + a + 4 * b + 8 * f, 6 + b + 8 * g];
    return `1 1 3 2\n${sums.join(' ')}\n${9 + 4 * c + 2 * e} ${8 + c + 4 * d + 2 * f} ${8 + d + 2 * g}`;
  });
  let swaps = 0;
  const agrees = async (text) => {
    const { start } = await parse(text);
    const moves = search(start);
    expect(moves?.replaceAll('X', '').length).toBe((await solve(text)).length);
    if (moves) expect(start.play(moves).won).toBe(true);
    if (moves?.includes('X')) swaps++;
  };
  await fc.assert(fc.asyncProperty(fc.oneof(boards, mazes), agrees), { seed: 28, numRuns: 300 });
  expect(swaps).toBeGreaterThan(5);
});

test('positions outlive a trap, and many levels take bounded memory', () => {
  const source = `
    const Real = WebAssembly.Instance;
    let latest;
    WebAssembly.Instance = function (module, imports) {
      const self = { exports: { ...new Real(module, imports).exports } };
      return (latest = self);
    };
    const { parse } = await import('tumblewall');
    const lying = (await parse('X..O')).start.play('R');
    const large = 'X..O' + '.'.repeat(496) + ('\\n' + '.'.repeat(500)).repeat(499);
    const kept = [];
    for (let count = 0; count < 200; count++) kept.push(await parse(large));
    const megabytes = latest.exports.memory.buffer.byteLength / 2 ** 20;
    const wonBefore = lying.play('R').won;
    const broken = latest;
    broken.exports.rules_go = () => { throw new WebAssembly.RuntimeError('unreachable'); };
    console.log([megabytes < 20, wonBefore, lying.play('R').won, latest !== broken].join());`;
  expect(runInNode(source)).toBe('true,true,true,true');
});

test('an unknown option is an error that names it', async () => {
  for (const call of [parse, solve, solveAll, link]) {
    await expect(call('X..O', { algorithm: 'astar' })).rejects.toThrow(/no option 'algorithm'/);
    await expect(call('X..O', 'astar')).rejects.toThrow(/must be an object/);
  }
  await expect(parse('X..O', { timeLimit: 5 })).rejects.toThrow(TypeError);
  await expect(link('X..O', { search: { depth: 3 } })).rejects.toThrow(/depth/);
  expect(await Promise.all(['X..O', 'O..X'].map(solve))).toHaveLength(2);
});
