import {
  board,
  endlessLevel,
  expect,
  LEVELS,
  levelBox,
  notice,
  openFile,
  played,
  press,
  solveInPage,
  stillPicture,
  test,
} from './support.ts';

test.beforeEach(({ page }) => page.goto(''));

test('a first visit shows a solution already playing', async ({ page }) => {
  await expect(page.getByRole('status')).toHaveText(/^\d+ moves$/);
  await expect.poll(async () => (await played(page)).length).toBeGreaterThan(1);
});

test.describe('with every frame', () => {
  test.use({ frameGap: 0 });

  for (const name of ['line', 'maze']) {
    test(`the ${name} level plays to its winning position`, async ({ page }) => {
      const { text, moves } = LEVELS[name];
      // Taken in the page, since the playback may be over before a busy machine could ask.
      await board(page).evaluate((element) => {
        window.pictures = new Set();
        element.addEventListener('move', ({ detail }) => {
          if (detail.index === 0) pictures.clear();
          if (detail.index < 4)
            pictures.add(element.shadowRoot.querySelector('canvas').toDataURL());
        });
      });
      await solveInPage(page, text);
      await expect(page.getByRole('status')).toHaveText(`${moves.length} moves`);
      await expect.poll(() => played(page)).toBe(moves);
      // The first may still be of the level before.
      expect(await page.evaluate(() => pictures.size)).toBeGreaterThan(2);
      const end = await stillPicture(board(page));
      await expect(board(page).getByText('Won.', { exact: true })).toBeAttached();

      await board(page).evaluate((element) => element.seek(0));
      expect(await stillPicture(board(page))).not.toBe(end);
      await board(page).evaluate((element) => element.seek(Infinity));
      expect(await stillPicture(board(page))).toBe(end);
    });
  }
});

test('each control of the playback has a key', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await solveInPage(page, LEVELS.maze.text);
  await board(page).getByRole('application').focus();
  const steps = {
    Home: '',
    ArrowRight: 'S',
    ']': 'SEEE',
    ArrowLeft: 'SEE',
    '[': 'S',
    End: LEVELS.maze.moves,
  };
  for (const [key, moves] of Object.entries(steps)) {
    await page.keyboard.press(key);
    expect(await played(page), key).toBe(moves);
  }
  await page.keyboard.press('>');
  await expect(page.getByLabel('Speed')).toHaveValue('2');
  await page.keyboard.press('c');
  await expect.poll(clipboard).toBe(LEVELS.maze.moves);
  await page.keyboard.press('j');
  await expect.poll(clipboard).toBe(`${LEVELS.maze.moves}\n`);
  await page.keyboard.press(' ');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test('a click on a move, or the scrubber, jumps there', async ({ page }) => {
  await solveInPage(page, LEVELS.maze.text);
  await press(page, 'right ×3');
  expect(await played(page)).toBe('SEEE');
  await page.getByLabel('Position').fill('7');
  expect(await played(page)).toBe('SEEENEE');
  await expect(page.getByRole('button', { name: 'right ×2' })).toHaveAttribute(
    'aria-current',
    'step',
  );
});

test('a file of several levels lists each answer', async ({ page }) => {
  await openFile(page, 'three.txt', '1 4\nX..O\n1 3\nX.O\n1 7\nX.....O\n0 0\n');
  const rows = page.locator('.level-rows button');
  await expect(rows).toHaveText([/2 moves$/, /Impossible$/, /4 moves$/]);
  await rows.nth(1).click();
  await expect(page.getByRole('status')).toHaveText('Impossible');
  await expect(notice(page)).toContainText('can only lie there');
});

test('a board of the judge’s full size can be scrubbed, zoomed and followed', async ({ page }) => {
  const wall = (gapFirst) => (gapFirst ? '...'.padEnd(499, '#') : '...'.padStart(499, '#'));
  const rows = Array.from({ length: 499 }, (_, row) =>
    row % 3 ? wall(row % 6 > 3) : '.'.repeat(499),
  );
  const text = `X${rows.join('\n').slice(1, -1)}O`;
  await openFile(page, 'snake.txt', text);
  await expect(page.getByRole('status')).toHaveText(/^5\d{4} moves$/);
  await page.getByLabel('Position').fill('30000');
  expect(await played(page)).toHaveLength(30_000);
  const whole = await stillPicture(board(page));
  await press(page, 'Follow the piece');
  expect(await stillPicture(board(page))).not.toBe(whole);
  await press(page, 'Show the text');
  await expect.poll(() => levelBox(page).evaluate((box) => box.value.length)).toBe(text.length);
});

test('a long search shows progress and can be cancelled', async ({ page }) => {
  await levelBox(page).fill(endlessLevel());
  await press(page, 'Solve');
  await expect(notice(page)).toContainText(/Searching: [\d,]+ states/);
  await press(page, 'Cancel');
  await expect(page.getByRole('status')).toHaveText('Cancelled');
  await solveInPage(page, LEVELS.line.text);
  await expect(page.getByRole('status')).toHaveText('4 moves');
});

test('typed moves are replayed up to the illegal one', async ({ page }) => {
  await solveInPage(page, LEVELS.line.text);
  await page.getByText('Replay your own moves').click();
  await page.getByLabel('Your moves').fill('right x2, ↑ R');
  await press(page, 'Replay');
  await expect(notice(page)).toContainText('Move 3 (U) is illegal: nothing holds the block');
  expect(await played(page)).toBe('RR');
  await page.getByLabel('Your moves').fill('RR?');
  await press(page, 'Replay');
  await expect(page.locator('.fold .problem')).toContainText('Column 3');
});

test('four speeds are offered, which suit the solution’s length', async ({ page }) => {
  const speeds = page.getByLabel('Speed').locator('option');
  await expect(speeds).toHaveText(['0.5×', '1×', '2×', '4×']);
  await solveInPage(page, `X${'.'.repeat(299)}O\n`);
  await expect(speeds).toHaveText(['1×', '4×', '16×', '64×']);
});

test('zooming in from the whole board follows the piece', async ({ page }) => {
  await solveInPage(page, `X${'.'.repeat(299)}O\n`);
  await press(page, 'Zoom in');
  await expect(page.getByRole('button', { name: 'Follow the piece' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});

test('another level keeps the speed only if its own menu offers it', async ({ page }) => {
  const speed = page.getByLabel('Speed');
  await solveInPage(page, LEVELS.split.text);
  await page.getByText('Replay your own moves').click();
  await page.getByLabel('Your moves').fill('RL'.repeat(1500));
  await press(page, 'Replay');
  await speed.selectOption('1024');
  await solveInPage(page, LEVELS.line.text);
  await expect(speed.locator('option')).toHaveText(['0.5×', '1×', '2×', '4×']);
  await expect(speed).toHaveValue('1');
  await speed.selectOption('4');
  await solveInPage(page, `X${'.'.repeat(299)}O\n`);
  await expect(speed.locator('option')).toHaveText(['1×', '4×', '16×', '64×']);
  await expect(speed).toHaveValue('4');
});

test('a list of 100,000 levels draws only the rows in view', async ({ page }) => {
  const rows = page.locator('.level-rows button');
  await openFile(page, 'many.txt', '1 4\nX..O\n'.repeat(100_000));
  await rows.first().press('End');
  await expect(page.locator('.level-rows :focus')).toContainText('100000');
  await expect(page.locator('.level-rows :focus')).toBeInViewport();
  await expect(rows).toHaveCount(40);
});
