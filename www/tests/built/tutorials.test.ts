// Every number in a tutorial's text is one that its boards give.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { marked } from 'marked';
import { app, searches } from './page.ts';

const OPTION = /^([a-z]+)(?:: (.*))?\n/gm;

const grouped = (number) => number.toLocaleString('en');
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const upTo = (last) => [...Array(last + 1).keys()];
const doubles = (sizes) => sizes.slice(1).every((size, index) => size >= 2 * sizes[index]);

/** Its boards, each as its level and its options, and its prose as plain text. */
function tutorial(name) {
  const source = readFileSync(new URL(`../../tutorials/${name}.md`, import.meta.url), 'utf8');
  const tokens = marked.lexer(source);
  const boards = tokens
    .filter(({ lang }) => lang === 'tumblewall')
    .map(({ text }) => ({
      ...Object.fromEntries([...text.matchAll(OPTION)].map(([, key, value = '']) => [key, value])),
      level: text.replace(OPTION, ''),
    }));
  const html = marked.parser(tokens.filter(({ type }) => type !== 'code'));
  return { boards, prose: html.replace(/<.*?>|&#39;/g, '').replace(/\s+/g, ' ') };
}

/** The figures that each of a board's searches shows, with some of its options changed. */
async function shown(board, changes = {}) {
  const { level, ...options } = { ...board, ...changes };
  const choices = app.choices(options);
  const timeline = new app.Timeline();
  timeline.panes.push(...(await searches(level, options)));
  timeline.open(choices, Infinity);
  return timeline.panes.map((pane) => {
    const { trace, algorithm } = pane;
    const moment = app.momentAt(trace, algorithm, timeline.stepOf(pane));
    const readout =
      moment.step === trace.steps
        ? app.describeEnd(app.words, trace, choices)
        : app.describeLayer(app.words, moment, algorithm, choices, true);
    const counts = app.countsAt(app.words, moment).flat().join(' ');
    const text = `${counts}\n${readout}`.replace(/(?<=\d),(?=\d)/g, '');
    const figure = (pattern) => Number(pattern.exec(text)?.[1]);
    return {
      expanded: figure(/(\d+) expanded/),
      layer: figure(/Layer (\d+)/),
      limit: figure(/≤ (\d+)/),
      size: figure(/: (\d+) (?:state|path)/),
      found: figure(/Found (\d+)/),
      budget: figure(/budget of (\d+)/),
    };
  });
}

const finished = async (board) => (await shown(board, { layer: undefined }))[0];
const solve = ({ level }) => app.solve(level);

/** The sizes of a search's layers or rounds, from the first up to `last`. */
const sizes = (board, last) =>
  Promise.all(upTo(last).map(async (layer) => (await shown(board, { layer: `${layer}` }))[0].size));

/** Counts the paths from a position that enter no cell twice. */
function simplePaths(position, before = []) {
  const cell = JSON.stringify(position.cells);
  if (before.includes(cell)) return 0;
  const onward = position.successors().map((next) => simplePaths(next.position, [...before, cell]));
  return 1 + sum(onward);
}

/** The prose makes each of these claims, and has no number outside them. */
function expectClaims(prose, claims) {
  let rest = prose;
  for (const claim of claims) {
    expect.soft(rest.includes(claim), `the text should say "${claim}"`).toBe(true);
    rest = rest.replace(claim, '…');
  }
  expect(rest.match(/.{0,30}\d.{0,30}/g), 'numbers that nothing checks').toBeNull();
}

test('breadth-first search: the text agrees with the boards', async () => {
  const { boards, prose } = tutorial('breadth-first-search');
  const [game, state, layers, run, orders, forgetful, own, wrong, question, plain, greed] = boards;
  for (const board of [layers, run, orders, forgetful, own, wrong, question])
    expect(board.level).toBe(game.level);
  const { length } = await solve(game);
  const [neighbours] = await shown(state);
  const [third] = await shown(layers);
  const whole = await finished(run);
  const [oldest, newest] = await shown(orders);
  const [copies] = await shown(forgetful);
  const [distinct] = await shown(forgetful, { visited: 'true' });
  const wasteful = await finished(forgetful);
  expect(wasteful.found).toBe(length);
  expect(doubles(await sizes(forgetful, length))).toBe(true);
  const [asked] = await shown(question);
  const [blind, guided] = await shown(plain);
  expect(guided.found).toBe(blind.found);
  const [estimate] = await shown(plain, { algorithm: 'idastar', layer: '0' });
  expect(estimate.found, 'the estimate is exact, so one round is enough').toBe(guided.found);
  const [careful, greedy] = await shown(greed);
  const cutOff = await shown(greed, { level: greed.level.replace(/^(.{5})\./gm, '$1#') });
  expect(cutOff.map(({ found }) => found)).toEqual([Number.NaN, Number.NaN]);
  expect(cutOff[0].expanded).toBe(cutOff[1].expanded);

  expectClaims(prose, [
    // The reader's own search gives this one, so tutorials.spec.ts checks it.
    /runs dry after \d+ states/.exec(prose)[0],
    `has expanded ${asked.expanded} states`,
    `The shortest solution has ${length} moves`,
    `has ${neighbours.size} neighbours`,
    'The start alone is layer 0. Its neighbours are layer 1.',
    'are layer 2, and so on',
    `the ${third.size} states of layer ${third.layer}`,
    `expands ${whole.expanded} states, and finds the goal in layer ${whole.found}`,
    `a solution in ${length - 1} moves`,
    `within ${length - 2} moves of the start`,
    `in layer ${length - 1} or sooner`,
    `Oldest first finds ${oldest.found} moves. Newest first finds ${newest.found}.`,
    `Layer ${copies.layer} with no visited set`,
    `${copies.size} entries in place of ${distinct.size},`,
    `expands ${wasteful.expanded} states in place of ${whole.expanded},`,
    `Both find ${blind.found} moves`,
    `expands ${blind.expanded} states, and A* expands ${guided.expanded}.`,
    `A* expands ${careful.expanded} states, and finds ${careful.found} moves`,
    `Greedy search expands ${greedy.expanded}:`,
    `needs ${greedy.found} moves`,
    `exactly ${whole.expanded} states`,
  ]);
});

test('iterative deepening: the text agrees with the boards', async () => {
  const { boards, prose } = tutorial('iterative-deepening');
  const [game, stuck, free, growth, rounds, blind, guided, endless, loop] = boards;
  expect(stuck.level).toBe(free.level);
  expect(rounds.level).toBe(game.level);
  expect(blind.level).toBe(guided.level);
  const { length } = await solve(game);

  const routes = [stuck.moves, free.moves];
  const names = { E: 'east', S: 'south' };
  const [first, second] = routes.map((route) => [...route].map((move) => names[move]).join(', '));
  expect([...routes[0]].sort()).toEqual([...routes[1]].sort());

  const [wide] = await shown(growth);
  const { rows, columns } = await app.parse(growth.level);
  const growthRate = wide.size ** (1 / wide.layer);
  expect(growthRate).toBeCloseTo(2, 0);

  const [round] = await shown(rounds);
  const paths = await sizes(rounds, length - 1);
  expect(doubles(paths)).toBe(true);
  const [[many], [few]] = [await shown(blind), await shown(guided)];
  expect(few.limit).toBe(many.limit);
  const [slow, quick] = [await finished(blind), await finished(guided)];
  expect(quick.found).toBe(slow.found);
  const [opening] = await shown(rounds, { algorithm: 'idastar', layer: '0' });
  const [next] = await shown(rounds, { algorithm: 'idastar', layer: '1' });

  const [stopped] = await shown(endless);
  expect((await solve(endless)).status).toBe('impossible');
  const { start } = await app.parse(endless.level);
  const short = await solve(loop);

  expectClaims(prose, [
    `The shortest way out has ${length} moves`,
    `each has made ${routes[0].length} moves`,
    `The first went ${first}, and`,
    `The second went ${second}, and`,
    `has ${rows * columns} cells, but ${wide.size} states are exactly ${wide.layer} moves from the start`,
    `with limit ${round.limit}, which tried ${round.size} paths`,
    `Limit ${upTo(length - 1).join(' ')} Paths ${paths.join(' ')} `,
    `tries ${paths.at(-1)} paths, and all the earlier ones together try ${sum(paths.slice(0, -1))}.`,
    `the same limit of ${many.limit}.`,
    `Iterative deepening tries ${grouped(many.size)} paths`,
    `IDA* tries ${few.size},`,
    `a way out in ${slow.found} moves`,
    `has expanded ${grouped(slow.expanded)} states`,
    `IDA* has expanded ${quick.expanded}.`,
    `stops it after ${grouped(stopped.budget)} states`,
    `in ${loop.moves.length} moves. Without the loop it takes ${short.length}.`,
    `just ${simplePaths(start)} such paths`,
    `tries the limits ${opening.limit} and ${next.found}.`,
  ]);
});
