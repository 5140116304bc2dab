import { expect, test, violations } from './support.ts';

const BREADTH = 'tutorials/breadth-first-search.html';
const DEEPENING = 'tutorials/iterative-deepening.html';

const grouped = (number) => number.toLocaleString('en');
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const upTo = (last) => [...Array(last + 1).keys()];
const doubles = (sizes) => sizes.slice(1).every((size, index) => size >= 2 * sizes[index]);

async function open(page, address) {
  await page.goto(address);
  const boards = page.locator('tumblewall-board');
  await expect(boards).toHaveCount(await page.locator('.language-tumblewall').count());
  return boards.all();
}

/** Boards are drawn only while they are in view. */
async function settle(board) {
  await board.scrollIntoViewIfNeeded();
  await board.evaluate((element) => element.ready);
  for (const readout of await board.locator('.readout').all()) {
    await expect(readout).not.toBeEmpty({ timeout: 30_000 });
  }
}

/** The figures that each of a board's searches shows. */
async function shown(board) {
  await settle(board);

  const counts = await board.locator('.counts').allTextContents();
  const readouts = await board.locator('.readout').allTextContents();
  return readouts.map((readout, index) => {
    const text = `${counts[index]}\n${readout}`.replace(/(?<=\d),(?=\d)/g, '');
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

/** Asks something of a fresh copy of a board, with some of its properties changed. */
async function onCopy(board, changes, ask) {
  await board.evaluate((element, values) => {
    document.body.append(Object.assign(element.cloneNode(true), values, { id: 'copy' }));
  }, changes);
  const copy = board.page().locator('#copy');
  const answer = await ask(copy);
  await copy.evaluate((element) => element.remove());
  return answer;
}

const shownWith = (board, changes) => onCopy(board, changes, shown);
const finished = async (board, changes) => (await shownWith(board, { layer: null, ...changes }))[0];
const solve = (board) => board.evaluate((element) => element.solve());
const attribute = (board, name) => board.getAttribute(name);
const levelOf = (board) => board.evaluate((element) => element.textContent.trim());

/** The sizes of a search's layers or rounds, from the first up to `last`. */
const sizes = (board, last) =>
  onCopy(board, {}, async (copy) => {
    const all = [];
    await settle(copy);
    for (const layer of upTo(last)) {
      await copy.evaluate((element, value) => element.setAttribute('layer', value), layer);
      await expect(copy.locator('.readout')).toContainText(new RegExp(`^\\w+ ${layer}\\b`));
      all.push((await shown(copy))[0].size);
    }
    return all;
  });

/** Counts the paths that enter no cell twice, by playing them all on the board. */
const simplePaths = (board) =>
  onCopy(board, { mode: 'play' }, (copy) =>
    copy.evaluate(async (element) => {
      await element.ready;
      const steps = Object.entries({ N: [-1, 0], S: [1, 0], W: [0, -1], E: [0, 1] });
      const from = (row, column, path) => {
        let count = 1;
        for (const [move, [down, right]] of steps) {
          const cell = [row + down, column + right];
          if (path.includes(`${cell}`) || !element.move(move)) continue;
          count += from(...cell, [...path, `${cell}`]);
          element.undo();
        }
        return count;
      };
      return from(0, 0, ['0,0']);
    }),
  );

/** The prose makes each of these claims, and has no number outside them. */
async function expectClaims(page, claims) {
  const parts = await page.locator('main > :is(h2, p, ol, table)').allTextContents();
  let prose = parts.join(' ').replace(/\s+/g, ' ');
  for (const claim of claims) {
    expect.soft(prose.includes(claim), `the text should say "${claim}"`).toBe(true);
    prose = prose.replace(claim, '…');
  }
  expect(prose.match(/.{0,30}\d.{0,30}/g), 'numbers that nothing checks').toBeNull();
}

test('breadth-first search: the text agrees with the boards', async ({ page }) => {
  const boards = await open(page, BREADTH);
  const [game, state, layers, run, orders, forgetful, own, wrong, question, plain, greed] = boards;
  for (const board of [layers, run, orders, forgetful, own, wrong, question]) {
    expect(await levelOf(board)).toBe(await levelOf(game));
  }
  const { length } = await solve(game);
  const [neighbours] = await shown(state);
  await expect(state.locator('.frontier :is(.pose1, .pose2)')).toHaveCount(neighbours.size);
  const [third] = await shown(layers);
  const whole = await finished(run);
  const [oldest, newest] = await shown(orders);
  const [copies] = await shown(forgetful);
  const [distinct] = await shownWith(forgetful, { visited: true });
  const wasteful = await finished(forgetful);
  expect(wasteful.found).toBe(length);
  expect(doubles(await sizes(forgetful, length))).toBe(true);
  const [blind, guided] = await shown(plain);
  expect(guided.found).toBe(blind.found);
  const [estimate] = await shownWith(plain, { algorithm: 'idastar', layer: '0' });
  expect(estimate.found, 'the estimate is exact, so one round is enough').toBe(guided.found);
  const [careful, greedy] = await shown(greed);
  const level = (await levelOf(greed)).replace(/^(.{5})\./gm, '$1#');
  const cutOff = await shownWith(greed, { level });
  expect(cutOff.map(({ found }) => found)).toEqual([Number.NaN, Number.NaN]);
  expect(cutOff[0].expanded).toBe(cutOff[1].expanded);

  const outputs = page.locator('output');
  for (const exercise of await page.locator('.own-search').all())
    await exercise.getByRole('button', { name: 'Run' }).click();
  const asked = await question.evaluate((element) => element.state.step);
  await question.getByRole('application').press('Enter');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect(outputs.last()).toContainText('Not yet');
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(outputs).toContainText([
    `“solved” after expanding ${whole.expanded} states`,
    '“impossible”',
    'Yes',
  ]);
  const [lost] = /\d+/.exec(await outputs.nth(1).textContent());

  await expectClaims(page, [
    `runs dry after ${lost} states`,
    `has expanded ${asked} states`,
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

test('iterative deepening: the text agrees with the boards', async ({ page }) => {
  const boards = await open(page, DEEPENING);
  const [game, stuck, free, growth, rounds, blind, guided, endless, loop] = boards;
  expect(await levelOf(stuck)).toBe(await levelOf(free));
  expect(await levelOf(rounds)).toBe(await levelOf(game));
  expect(await levelOf(blind)).toBe(await levelOf(guided));
  const { length } = await solve(game);

  const routes = [await attribute(stuck, 'moves'), await attribute(free, 'moves')];
  const names = { E: 'east', S: 'south' };
  const [first, second] = routes.map((route) => [...route].map((move) => names[move]).join(', '));
  expect([...routes[0]].sort()).toEqual([...routes[1]].sort());
  await settle(stuck);
  await expect(stuck.locator('.notice')).toContainText('can no longer be won');
  await settle(free);
  await free.evaluate((element) => element.move('E'));
  await expect(free.locator('.notice')).toContainText('Won');

  const [wide] = await shown(growth);
  const lines = (await levelOf(growth)).split('\n');
  const cells = ((lines.length - 1) / 2) * ((lines[0].length - 1) / 4);
  const growthRate = wide.size ** (1 / wide.layer);
  expect(growthRate).toBeCloseTo(2, 0);

  const [round] = await shown(rounds);
  const paths = await sizes(rounds, length - 1);
  expect(doubles(paths)).toBe(true);
  const [[many], [few]] = [await shown(blind), await shown(guided)];
  expect(few.limit).toBe(many.limit);
  const [slow, quick] = [await finished(blind), await finished(guided)];
  expect(quick.found).toBe(slow.found);
  const [opening] = await shownWith(rounds, { algorithm: 'idastar', layer: '0' });
  const [next] = await shownWith(rounds, { algorithm: 'idastar', layer: '1' });

  const [stopped] = await shown(endless);
  expect((await solve(endless)).status).toBe('impossible');

  const long = await attribute(loop, 'moves');
  await settle(loop);
  const short = await solve(loop);
  await loop.evaluate((element, count) => element.seek(count), long.length);
  await expect(loop.locator('.notice')).toContainText('This wins');

  await expectClaims(page, [
    `The shortest way out has ${length} moves`,
    `each has made ${routes[0].length} moves`,
    `The first went ${first}, and`,
    `The second went ${second}, and`,
    `has ${cells} cells, but ${wide.size} states are exactly ${wide.layer} moves from the start`,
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
    `in ${long.length} moves. Without the loop it takes ${short.length}.`,
    `just ${await simplePaths(endless)} such paths`,
    `tries the limits ${opening.limit} and ${next.found}.`,
  ]);
});

for (const address of [BREADTH, DEEPENING]) {
  for (const [colorScheme, width] of [
    ['light', 1440],
    ['dark', 360],
  ]) {
    test(`${address} is whole and accessible, ${colorScheme} at ${width} px`, async ({
      page,
      baseURL,
    }) => {
      const faults = [];
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      page.on('request', (request) => {
        const url = request.url();
        if (url.startsWith('http') && !url.startsWith(baseURL)) faults.push(url);
      });
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      const boards = await open(page, address);
      expect(boards.length).toBeGreaterThanOrEqual(5);
      for (const board of boards) {
        await settle(board);
        await expect(board.locator('canvas').first()).toBeVisible();
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect(await violations(page)).toEqual([]);
      expect(faults).toEqual([]);
    });
  }
}

test('the pages work from files, and lead to each other and to the app', async ({ page }) => {
  const [game] = await open(page, new URL(`../dist/${BREADTH}`, import.meta.url).href);
  expect((await solve(game)).status).toBe('solved');
  await page.getByRole('main').getByRole('link').click();
  await expect(page).toHaveTitle(/^Iterative deepening, with Wall Pushers/);
  await page.getByRole('banner').getByRole('link', { name: 'Breadth-first search' }).click();
  await expect(page).toHaveTitle(/^Breadth-first search, with Bloxorz/);
  await page.getByRole('banner').getByRole('link', { name: 'Tumblewall' }).click();
  await expect(page.getByRole('textbox', { name: 'Level', exact: true })).toBeVisible();
});
