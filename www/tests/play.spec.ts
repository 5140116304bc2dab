import {
  askForHelp,
  board,
  expect,
  LEVELS,
  levelBox,
  middleOf,
  notice,
  played,
  playInPage,
  playOurs,
  press,
  stillPicture,
  swipe,
  test,
  winCard,
} from './support.ts';

const ARROWS = {
  U: 'Up',
  N: 'Up',
  D: 'Down',
  S: 'Down',
  L: 'Left',
  W: 'Left',
  R: 'Right',
  E: 'Right',
};
const STROKES = { Up: [0, -60], Down: [0, 60], Left: [-60, 0], Right: [60, 0] };

async function type(page, moves) {
  for (const letter of moves) await page.keyboard.press(`Arrow${ARROWS[letter]}`);
}

async function followHints(page) {
  while (await winCard(page).isHidden()) {
    await page.keyboard.press('h');
    await expect(notice(page)).toContainText('Hint:');
    const [, word] = (await notice(page).textContent()).match(/Hint: (\w+)/);
    await page.keyboard.press(word === 'swap' ? 'x' : `Arrow${ARROWS[word[0].toUpperCase()]}`);
  }
}

for (const name of ['line', 'drawn']) {
  const { text, moves } = LEVELS[name];

  test(`the ${name} level is won by keys typed faster than it moves`, async ({ page }) => {
    await playInPage(page, text);
    await type(page, moves);
    await expect(winCard(page)).toContainText('Won in 4 moves Perfect!');
  });

  test.describe('on a phone', () => {
    test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

    test(`the ${name} level is won by swipes and taps`, async ({ page }) => {
      await playInPage(page, text);
      const middle = await middleOf(board(page).locator('canvas'));
      for (const letter of moves.slice(0, -1)) await swipe(page, middle, STROKES[ARROWS[letter]]);
      expect(await played(page)).toBe(moves.slice(0, -1));
      await page.getByRole('button', { name: 'Move right' }).tap();
      await expect(winCard(page)).toContainText('Won in 4 moves');
    });
  });
}

test('hints lead to a win from off the best path', async ({ page }) => {
  await playInPage(page, LEVELS.maze.text);
  await type(page, 'SN');
  await followHints(page);
  await expect(winCard(page)).toContainText(
    'Won in 14 moves With 12 hints. 2 more than the shortest.',
  );
});

test('hints include swapping cubes, which is no move, and their win is not perfect', async ({
  page,
}) => {
  await playInPage(page, LEVELS.split.text);
  await followHints(page);
  expect(await played(page)).toBe('RRXRRR');
  await expect(winCard(page)).toContainText('Won in 5 moves With 6 hints. No way is shorter.');
});

test('a fall is explained, spoken and taken back', async ({ page }) => {
  await playInPage(page, LEVELS.line.text);
  await type(page, 'RD');
  await expect(notice(page)).toContainText('falls');
  await expect(
    board(page).getByText(/^Down: .*falls\. Lying on row 1 column 2 and/),
  ).toBeAttached();
  await type(page, 'RRR');
  await expect(winCard(page)).toContainText('Won in 4 moves');
});

test('a dead end is announced, with a way back', async ({ page }) => {
  await playInPage(page, LEVELS.trap.text);
  await type(page, 'LLR');
  await expect(notice(page)).toContainText('can no longer be won');
  await press(page, 'Go back');
  await expect.poll(() => played(page)).toBe('L');
  await askForHelp(page, 'Solve from here');
  await expect(winCard(page)).toContainText('Won in 6 moves Solved for you, so it does not count.');
  await expect(winCard(page).locator('.primary')).toHaveText('Try again');
});

test('the first move off every shortest path is pointed out', async ({ page }) => {
  await playInPage(page, LEVELS.line.text);
  await type(page, 'RR');
  await askForHelp(page, 'First mistake');
  await expect(notice(page)).toContainText('No mistake');
  await type(page, 'LRR');
  await askForHelp(page, 'First mistake');
  await expect(notice(page)).toContainText('Move 3 (left) was the first mistake.');
  await press(page, 'Go there');
  await type(page, 'RR');
  await expect(winCard(page)).toContainText('Won in 4 moves With 2 hints.');
});

test('undo, redo and restart', async ({ page }) => {
  await playInPage(page, LEVELS.line.text);
  for (const [key, moves] of [
    ['d', 'R'],
    ['d', 'RR'],
    ['z', 'R'],
    ['y', 'RR'],
    ['r', ''],
    ['y', 'R'],
  ]) {
    await page.keyboard.press(key);
    expect(await played(page)).toBe(moves);
  }
  await expect(board(page).locator('.score')).toHaveText('1 move · shortest 4');
});

test('the board can be read as text', async ({ page }) => {
  await playInPage(page, LEVELS.trap.text);
  await type(page, 'LL');
  await expect(
    board(page).getByText('Row 1. 1: soft switch; 2 to 4: floor; 5 to 6: absent bridge'),
  ).toBeAttached();
});

test('every control fits on the narrowest phone', async ({ browser, baseURL }) => {
  const viewport = { width: 320, height: 720 };
  const page = await browser.newPage({ baseURL, viewport, hasTouch: true, isMobile: true });
  await playInPage(page, LEVELS.split.text);
  for (const control of await board(page).locator('.controls button').all())
    await expect(control).toBeInViewport({ ratio: 0.99 });
  await page.close();
});

test('Solve from here can be paused', async ({ page }) => {
  await playInPage(page, `X${'.'.repeat(299)}O\n`);
  await askForHelp(page, 'Solve from here');
  await expect.poll(() => played(page)).not.toBe('');
  await press(page, 'Pause');
  const stopped = await played(page);
  await stillPicture(board(page));
  expect(await played(page)).toBe(stopped);
  await askForHelp(page, 'Solve from here');
  await expect.poll(() => played(page)).not.toBe(stopped);
});

test('Play has this level’s rules in place of its text, which is one step away', async ({
  page,
}) => {
  await playInPage(page, LEVELS.trap.text);
  await expect(page.locator('.rules li strong')).toHaveText([
    'The block',
    'The hole',
    'Soft switch',
    'Bridge',
  ]);
  await expect(page.getByRole('button', { name: 'Solve', exact: true })).toBeHidden();
  await expect(levelBox(page)).toBeHidden();
  await press(page, 'Show the level’s text');
  await expect(levelBox(page)).toHaveValue(LEVELS.trap.text);
});

test('a challenge is won and answered, and its confetti honours reduced motion', async ({
  page,
}) => {
  await page.goto('');
  await playOurs(page);
  await expect(page).toHaveURL(/mode=play$/);
  const challenge = page.url();
  await page.goto('about:blank');
  await page.goto(challenge);
  await expect(page.getByRole('status')).toHaveText('Level 1 of 36');
  await page.evaluate(() => {
    window.bursts = 0;
    new MutationObserver((changes) => {
      window.bursts += changes.filter(
        ({ addedNodes }) => addedNodes[0]?.className === 'confetti',
      ).length;
    }).observe(document.querySelector('main'), { childList: true });
  });
  const { moves } = await board(page).evaluate((element) => element.solve());
  for (const reducedMotion of ['no-preference', 'reduce']) {
    await page.emulateMedia({ reducedMotion });
    await type(page, moves);
    await expect(winCard(page)).toContainText('Perfect!');
    expect(await page.evaluate(() => window.bursts)).toBe(1);
    if (reducedMotion !== 'reduce') await press(page, 'Try again');
  }
  await expect(page.locator('.pack-progress')).toContainText('1 of 36 won');
  await expect(winCard(page).locator('.primary')).toHaveText('Send my moves');
  await press(page, 'Send my moves');
  await expect(page.getByRole('dialog')).toContainText(
    `They watch a win in ${moves.length} moves.`,
  );
  await expect(page.getByRole('button', { name: 'Copy the judge’s output' })).toBeHidden();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(
    new RegExp(`&moves=${moves}$`),
  );
});
