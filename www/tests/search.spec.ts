import { readFileSync } from 'node:fs';
import { link } from 'tumblewall';
import {
  board,
  endlessLevel,
  expect,
  LEVELS,
  middleOf,
  picture,
  press,
  shareAs,
  solveInPage,
  stillPicture,
  test,
  violations,
} from './support.ts';

// The counts here are those of crates/core/tests/core/search.rs, which come from another program.
const OPEN = LEVELS.plain.text;

/** A figure alone on a page, made with the script that others embed. */
async function figure(page, attributes) {
  await page.route('**/figure.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><script src="tumblewall.js"></script><body>',
    }),
  );
  await page.goto('figure.html');
  await page.evaluate(
    (given) => {
      const element = document.createElement('tumblewall-board');
      for (const [name, value] of Object.entries(given)) element.setAttribute(name, value);
      element.style.maxWidth = '700px';
      return document.body.appendChild(element).ready;
    },
    { mode: 'search', ...attributes },
  );
  return page.locator('tumblewall-board');
}

const call = (host, method, ...args) =>
  host.evaluate((element, [name, values]) => element[name](...values), [method, args]);
const set = (host, values) =>
  host.evaluate((element, all) => void Object.assign(element, all), values);
const counts = (host) => host.locator('.counts');
const readout = (host) => host.locator('.readout');
const frontier = (host) => host.locator('.frontier span');

test('steps through a search by state and by layer', async ({ page }) => {
  await page.goto('');
  await solveInPage(page, OPEN);
  await page.getByRole('tab', { name: 'Search' }).click();
  const host = board(page);
  await host.getByRole('application').press('Home');
  await expect(counts(host)).toHaveText('0 expanded 0 generated 1 waiting');
  const start = await stillPicture(host);

  await press(page, 'Step forward');
  await expect(frontier(host)).toHaveText(['2,1 g 1', '1,2 g 1']);
  await expect(readout(host)).toHaveText('Upright 1,1: expanded · g 0');
  await expect.poll(() => picture(host)).not.toBe(start);
  await press(page, 'Next layer');
  await expect(readout(host)).toHaveText('Layer 2: 3 states, 2 moves from the start');
  await expect(frontier(host)).toHaveText(['2,2 g 2', '2,2 g 2', '1,4 g 2']);
  await press(page, 'Step back');
  await expect(counts(host)).toHaveText('2 expanded 4 generated 2 waiting');

  await page.keyboard.press('End');
  await expect(counts(host)).toContainText('16 expanded 41 generated');
  await expect(readout(host)).toHaveText('Found 4 moves, the shortest.');
  await page.keyboard.press('Home');
  expect(await stillPicture(host)).toBe(start);
});

test('compares two side by side, and all in a table', async ({ page }) => {
  const host = await figure(page, { level: LEVELS.maze.text, order: 'NESW' });
  await press(page, 'Options');
  await host.getByLabel('Beside it').selectOption('A*');
  await expect(counts(host)).toContainText(['173 expanded', '41 expanded']);
  await call(host, 'seek', 30);
  await expect(counts(host)).toContainText(['30 expanded', '30 expanded']);
  await host.getByLabel('Algorithm').first().selectOption('Depth-first');
  await expect(readout(host).first()).toHaveText('Found 20 moves, which may not be the shortest.');

  await press(page, 'Compare all');
  const rows = `173 377 45 12 Yes  20 45 15 20 No  539 1,147 11 12 Yes  173 377 45 12 Yes
    38 82 13 12 Lucky  41 89 19 12 Yes  87 184 8 12 Yes`;
  await expect(host.locator('tbody td')).toHaveText(rows.split(/\s+/));
});

test('makes a figure from attributes alone, and follows them', async ({ page }) => {
  const host = await figure(page, { level: OPEN, layer: '2', controls: 'false' });
  await expect(counts(host)).toHaveText('3 expanded 7 generated 3 waiting');
  await expect(host.locator('.caption')).toContainText('Breadth-first');
  await expect(host.locator('.legend')).toContainText('Lying');
  await expect(host.getByRole('button').or(host.getByRole('combobox'))).toHaveCount(0);
  const plain = await stillPicture(host);
  await set(host, { labels: true });
  await expect.poll(() => picture(host)).not.toBe(plain);

  await set(host, { algorithm: 'iddfs, idastar', layer: '1' });
  await expect(readout(host)).toHaveText(['Round 1, g ≤ 1: 3 states', /^Found 4 moves/]);
  await call(host, 'seek', 0);
  await expect(counts(host).first()).toHaveText('0 expanded 0 generated 1 waiting');
  await call(host, 'reset');
  await expect(counts(host).first()).toHaveText('1 expanded 2 generated 0 waiting');
});

test('without the visited set, a search stops at its budget and says so', async ({ page }) => {
  const host = await figure(page, { level: 'X...#O' });
  await expect(readout(host)).toHaveText('No solution: nothing is left to try.');
  await press(page, 'Options');
  await host.getByLabel('Visited set').uncheck();
  await expect(readout(host)).toHaveText('Stopped at its budget of 100,000 states.');
  await expect(counts(host)).toContainText('100,000 expanded');
});

test('points at a state with the mouse or the keys', async ({ page }) => {
  const host = await figure(page, { level: 'X.....O' });
  await expect(readout(host)).toContainText('Found');
  const { x, y } = await middleOf(host.locator('canvas'));
  await page.mouse.move(x, y);
  await expect(readout(host)).toHaveText('Upright 1,4: expanded · g 2');
  await page.mouse.move(0, 0);
  await expect(readout(host)).toContainText('Found');
  await host.getByRole('application').pressSequentially('dddd');
  await expect(readout(host)).toHaveText('Lying 1,2: expanded · g 1');
  await set(host, { algorithm: 'astar' });
  await expect(readout(host)).toHaveText('Lying 1,2: expanded · g 1 + h 3 = f 4');
});

test('an editable figure searches again after a change of a tile or a wall', async ({ page }) => {
  const host = await figure(page, { level: 'X.....O', editable: '' });
  await expect(readout(host)).toContainText('Found 4 moves');
  await host.locator('canvas').click();
  await expect(readout(host)).toContainText('No solution');
  await press(page, 'Restore');
  await expect(readout(host)).toContainText('Found 4 moves');

  await set(host, { level: '1 1 2 1\n11 10' });
  await expect(readout(host)).toContainText('Found 2 moves');
  // The first key points at the start, three half cells short of the gap, which E closes.
  await host.getByRole('application').pressSequentially('dddde');
  await expect(readout(host)).toContainText('No solution');
});

test('says in place what is wrong with an attribute', async ({ page }) => {
  const host = await figure(page, { level: OPEN });
  for (const [name, value, words] of [
    ['algorithm', 'dijkstra', 'one or two of bfs, dfs'],
    ['algorithm', 'bfs dfs astar', 'one or two of'],
    ['layer', '-1', 'whole number'],
    ['step', '1 2 3', 'one for each search'],
    ['costs', 'fragile=0', 'whole number from 1'],
    ['order', 'UUDL', 'each of the four directions once'],
  ]) {
    await set(host, { [name]: value });
    await expect(host.locator('.notice').first()).toContainText(words);
    await set(host, { [name]: null });
    await expect(host.locator('.notice')).toBeHidden();
    await expect(readout(host)).toContainText('Found 4 moves');
  }
});

test('plays to its end, and asks for no frame while idle or out of view', async ({ page }) => {
  const host = await figure(page, { level: OPEN, autoplay: '', speed: '16' });
  const framesAskedFor = () =>
    page.evaluate(async () => {
      const wait = () => new Promise((resolve) => setTimeout(resolve, 400));
      const original = window.requestAnimationFrame;
      let asked = 0;
      await wait();
      window.requestAnimationFrame = (callback) => ++asked && original(callback);
      await wait();
      window.requestAnimationFrame = original;
      return asked;
    });
  await expect(readout(host)).toContainText('Found');
  await expect.poll(framesAskedFor).toBe(0);
  await set(host, { loop: true });
  await call(host, 'play');
  await expect.poll(framesAskedFor).toBeGreaterThan(0);
  await host.evaluate((element) => element.style.setProperty('margin-top', '5000px'));
  await expect.poll(framesAskedFor).toBe(0);
});

test('draws a search of a large board, and of one that never ends', async ({ page }) => {
  const row = '.'.repeat(500);
  const level = `X${row.slice(1)}\n${`${row}\n`.repeat(498)}${row.slice(1)}O`;
  const host = await figure(page, { level, algorithm: 'bfs astar' });
  await expect(readout(host)).toHaveText([/^Stopped at its budget/, /^Found/]);
  const end = await stillPicture(host);
  await call(host, 'seek', 20_000);
  await expect.poll(() => picture(host)).not.toBe(end);
  await set(host, { level: endlessLevel(), algorithm: 'dfs' });
  await expect(readout(host)).toHaveText(/^Stopped at its budget/);
});

// Straight on takes 4 moves, two of which lie on a fragile tile. The way round takes 8.
const FRAGILE = 'XE..E.O\n.......\n.......\n';

test('costs steer uniform-cost search and A*, and the others say what they paid', async ({
  page,
}) => {
  const host = await figure(page, { level: FRAGILE, algorithm: 'bfs ucs', costs: 'fragile=9' });
  await expect(readout(host)).toHaveText([
    'Found 4 moves that cost 20, perhaps not the cheapest.',
    'Found 8 moves that cost 8, the cheapest.',
  ]);
  await press(page, 'Options');
  await host.getByLabel('Fragile').fill('2');
  await expect(readout(host).last()).toHaveText('Found 4 moves that cost 6, the cheapest.');
  await set(host, { algorithm: 'ucs', costs: 'floor=1000000 fragile=1000000', layer: '2' });
  await expect(readout(host)).toContainText('at a cost of 2000000');
  await set(host, { level: LEVELS.maze.text, costs: 'fragile=9 push=2' });
  await expect(host.locator('.legend b')).toHaveText('Costs: push=2');
});

test('a figure that the reader has changed is restored', async ({ page }) => {
  const host = await figure(page, { level: OPEN, layer: '2', controls: 'false' });
  await expect(readout(host)).toContainText('Layer 2');
  await host.getByRole('application').press('End');
  await page.keyboard.press('v');
  await expect(host.locator('.legend')).toContainText('No visited set');
  await press(page, 'Restore');
  await expect(readout(host)).toHaveText('Layer 2: 3 states, 2 moves from the start');
  await expect(host.getByRole('button')).toHaveCount(0);

  await set(host, { mode: 'play', moves: 'R' });
  await expect(host.locator('.score')).toContainText('1 move');
  await host.getByRole('application').pressSequentially('zs');
  await press(page, 'Restore');
  expect(await host.evaluate((element) => element.played)).toBe('R');
});

test.describe('what is on the screen', () => {
  const SHOWN = [/^Layer 2: .* at a cost of 2$/, /^Layer 2: .* 2 moves from the start$/];
  const OPTIONS = '&algorithm=ucs,bfs&costs=fragile=9&labels=true&layer=2&mode=search';

  async function expectShown(host) {
    await expect(readout(host)).toHaveText(SHOWN);
    await expect(host.locator('.legend')).toContainText('costs in Uniform-costCosts: fragile=9');
  }

  test.beforeEach(async ({ page }) => {
    await page.goto('');
    await solveInPage(page, FRAGILE);
    await page.getByRole('tab', { name: 'Search' }).click();
    const host = board(page);
    await host.getByLabel('Algorithm').first().selectOption('Uniform-cost');
    if (await host.getByLabel('Fragile').isHidden()) await press(page, 'Options');
    await host.getByLabel('Fragile').fill('9');
    await host.getByLabel('Beside it').selectOption('Breadth-first');
    await host.getByLabel('Distances').check();
    await host.getByRole('application').first().press('End');
    await expect(readout(host)).toContainText(['cost 8', 'cost 20']);
    await page.keyboard.press('Home');
    await press(page, 'Next layer');
    await press(page, 'Next layer');
    await expectShown(host);
  });

  test('is kept by the address, a reload and Back', async ({ page, context }) => {
    await expect(page).toHaveURL(new RegExp(`${OPTIONS}$`));
    await page.reload();
    await expectShown(board(page));
    await page.getByRole('tab', { name: 'Play' }).click();
    await page.goBack();
    await expectShown(board(page));

    const other = await context.newPage();
    await other.goto(page.url());
    await expectShown(board(other));
    await press(other, 'Step forward');
    await expect(other).toHaveURL(/&step=[\d,]+&mode=search$/);
    const before = await counts(board(other)).allTextContents();
    await other.reload();
    await expect(counts(board(other))).toHaveText(before);
  });

  test('is in the link and in each embed', async ({ page }) => {
    await press(page, 'Share');
    await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(
      new RegExp(`${OPTIONS}$`),
    );
    const level = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await page.getByRole('radio', { name: 'Embed' }).check();
    await expectShown(page.locator('.embed tumblewall-board'));
    const snippet = page.getByLabel('Snippet');
    await expect(snippet).toHaveValue(
      / algorithm="ucs bfs" costs="fragile=9" labels layer="2" fit>/,
    );
    await page.getByRole('radio', { name: 'iframe' }).check();
    await expect(snippet).toHaveValue(/^<iframe/);
    await page.goto((await snippet.inputValue()).split('"')[1].replaceAll('&amp;', '&'));
    await expectShown(page.locator('tumblewall-board'));
    await expect(page.getByRole('link')).toHaveAttribute('href', level);
    await page.goto('');
    await expectShown(await figure(page, { level }));
  });

  test('is in the pictures', async ({ page }) => {
    await shareAs(page, 'Picture');
    const save = async (name) => {
      const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
      return readFileSync(await download.path());
    };
    const texts = [...`${await save('SVG')}`.matchAll(/<text[^>]*>([^<]*)/g)].map(
      ([, text]) => text,
    );
    for (const text of [
      'Uniform-cost',
      'Breadth-first',
      'Waiting',
      'Costs: fragile=9',
      '0',
      '2',
      '9',
    ])
      expect(texts).toContain(text);
    expect(texts.filter((text) => text.startsWith('Layer 2'))).toHaveLength(2);
    expect(`${(await save('PNG')).subarray(1, 4)}`).toBe('PNG');
    const frames = await page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/gif' });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        return decoder.tracks.selectedTrack.frameCount;
      },
      [...(await save('GIF'))],
    );
    // The start, and each of the three steps before layer 2.
    expect(frames).toBe(4);
  });
});

test('two searches stay readable in a small frame', async ({ page }) => {
  const level = await link(OPEN, { base: '' });
  for (const [width, height] of [
    [360, 420],
    [480, 300],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto('about:blank');
    await page.goto(`embed.html?mode=search&algorithm=bfs,astar${level}`);
    await expect(readout(page)).toContainText(['Found', 'Found']);
    for (const canvas of await page.locator('canvas').all()) {
      expect((await canvas.boundingBox()).height).toBeGreaterThanOrEqual(96);
      await expect(canvas).toBeInViewport({ ratio: 0.9 });
    }
    await press(page, 'Step back');
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  for (const theme of ['light', 'dark']) {
    test(`has no axe violations and no small target, in ${theme}`, async ({ page }) => {
      const host = await figure(page, { level: OPEN, algorithm: 'idastar', editable: '', theme });
      for (const opener of ['Options', 'Compare all']) {
        await press(page, opener);
        await expect(host.locator(opener === 'Options' ? '.readout' : 'td').first()).toBeVisible();
        expect(await violations(page, 'tumblewall-board')).toEqual([]);
        for (const target of await host
          .locator('button, select, label')
          .filter({ visible: true })
          .all()) {
          const { width, height } = await target.boundingBox();
          expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        }
      }
    });
  }
});
