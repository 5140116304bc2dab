// The tutorials' pages. built/tutorials.test.ts holds their text to their searches.

import { expect, test, violations } from './support.ts';

const BREADTH = 'tutorials/breadth-first-search.html';
const DEEPENING = 'tutorials/iterative-deepening.html';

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

test('breadth-first search: the exercises end as the text says', async ({ page }) => {
  const boards = await open(page, BREADTH);
  const [state, question] = [boards[1], boards[8]];
  const prose = await page.locator('main').textContent();
  const figure = (pattern) => Number(pattern.exec(prose)[1]);
  await settle(state);
  const lying = state.locator('.frontier :is(.pose1, .pose2)');
  await expect(lying).toHaveCount(figure(/has (\d+) neighbours/));

  const outputs = page.locator('output');
  for (const exercise of await page.locator('.own-search').all())
    await exercise.getByRole('button', { name: 'Run' }).click();
  await settle(question);
  const asked = await question.evaluate((element) => element.state.step);
  expect(asked).toBe(figure(/has expanded (\d+) states/));
  await question.getByRole('application').press('Enter');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect(outputs.last()).toContainText('Not yet');
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(outputs).toContainText([
    `“solved” after expanding ${figure(/exactly (\d+) states/)} states`,
    '“impossible”',
    'Yes',
  ]);
  const [lost] = /\d+/.exec(await outputs.nth(1).textContent());
  expect(Number(lost)).toBe(figure(/runs dry after (\d+) states/));
});

test('iterative deepening: the walkers end as the text says', async ({ page }) => {
  const boards = await open(page, DEEPENING);
  const [stuck, free, loop] = [boards[1], boards[2], boards.at(-1)];
  await settle(stuck);
  await expect(stuck.locator('.notice')).toContainText('can no longer be won');
  await settle(free);
  await free.evaluate((element) => element.move('E'));
  await expect(free.locator('.notice')).toContainText('Won');
  await settle(loop);
  await loop.evaluate((element) => element.seek(element.moves.length));
  await expect(loop.locator('.notice')).toContainText('This wins');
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
  expect((await game.evaluate((element) => element.solve())).status).toBe('solved');
  await page.getByRole('main').getByRole('link').click();
  await expect(page).toHaveTitle(/^Iterative deepening, with Wall Pushers/);
  await page.getByRole('banner').getByRole('link', { name: 'Breadth-first search' }).click();
  await expect(page).toHaveTitle(/^Breadth-first search, with Bloxorz/);
  await page.getByRole('banner').getByRole('link', { name: 'Tumblewall' }).click();
  await expect(page.getByRole('textbox', { name: 'Level', exact: true })).toBeVisible();
});
