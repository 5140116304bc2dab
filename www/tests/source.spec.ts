import {
  board,
  endlessLevel,
  expect,
  LEVELS,
  levelBox,
  openFile,
  press,
  solveInPage,
  test,
} from './support.ts';

test.beforeEach(({ page }) => page.goto(''));

test('bad text shows its place and cause, and keeps the text and the board', async ({ page }) => {
  await solveInPage(page, LEVELS.line.text);
  const good = await board(page).getAttribute('level');
  await solveInPage(page, '2 4\nX..O\n..?.\n');
  await expect(page.locator('#fault')).toContainText(/Line 3, column 3.*\?/);
  await expect(levelBox(page)).toHaveValue('2 4\nX..O\n..?.\n');
  await expect(board(page)).toHaveAttribute('level', good);
  await press(page, 'Line 3, column 3');
  await page.keyboard.type('.');
  await expect(page.getByRole('status')).toHaveText('2 moves');
  await expect(page.locator('#fault')).toBeEmpty();
});

test('a UTF-16 file is read as bytes and shown as text', async ({ page }) => {
  await openFile(page, 'wide.txt', Buffer.from('\ufeff1 4\r\nX..O\r\ntitle Größe\r\n', 'utf16le'));
  await expect(page.getByRole('status')).toHaveText('2 moves');
  await expect(page).toHaveTitle('Größe · Tumblewall');
  await expect(levelBox(page)).toHaveValue('1 4\nX..O\ntitle Größe\n');
});

test('a dropped file opens', async ({ page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'maze.txt'));
    return transfer;
  }, LEVELS.drawn.text);
  await board(page).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('status')).toHaveText('4 moves');
});

test('the detected format is said, and another can be chosen', async ({ page }) => {
  await solveInPage(page, 'SooT\n');
  await expect(page.getByLabel('Format').locator('option:checked')).toHaveText('Detected: epfl');
  await page.getByLabel('Format').selectOption('codewars');
  await expect(page.locator('#fault')).toContainText('Line 1');
});

test('conversions replace the text, and one that would lose something is refused', async ({
  page,
}) => {
  const convert = async (name) => {
    await press(page, 'Convert');
    await press(page, name);
  };
  await solveInPage(page, 'SooT\n');
  await convert('Convert to judge input');
  await expect(levelBox(page)).toHaveValue('3 6\n######\n#X..O#\n######\n0 0\n');
  await solveInPage(page, LEVELS.trap.text);
  await convert('Convert to judge input');
  await expect(page.locator('.toast')).toContainText(/switch|bridge/);
  await expect(levelBox(page)).toHaveValue(LEVELS.trap.text);
});

test('Solve straight after typing answers the level under the caret', async ({ page }) => {
  await solveInPage(page, '1 4\nX..O\n1 7\nX..O...\n');
  await levelBox(page).focus();
  await levelBox(page).evaluate((box) => box.setSelectionRange(16, 20));
  await page.keyboard.insertText('...O');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('status')).toHaveText('4 moves');
  await expect(page.locator('.summary h2')).toHaveText('Level 2');
});

test('a chosen format lasts through edits, but not into other text', async ({ page }) => {
  await press(page, 'Bloxorz');
  await levelBox(page).fill('');
  await page.getByLabel('Format').selectOption('epfl');
  await solveInPage(page, 'SooT');
  await levelBox(page).pressSequentially('ooo');
  await expect(page.locator('.summary')).toContainText('1×7');
  await expect(page.getByLabel('Format')).toHaveValue('epfl');
  await solveInPage(page, LEVELS.maze.text);
  await expect(page.getByRole('status')).toHaveText('12 moves');
  await expect(page.getByLabel('Format')).toHaveValue('');
});

test('a board that is not the text’s says so, and leads to the fault', async ({ page }) => {
  const note = page.locator('.stale-note');
  await solveInPage(page, '2 4\nX..O\n..?.\n');
  await expect(note).toContainText('last good board');
  await press(page, 'Show me');
  await page.keyboard.type('.');
  await expect(page.getByRole('status')).toHaveText('2 moves');
  await expect(note).toBeHidden();
});

test('either Cancel stops both the board’s search and the list’s', async ({ page }) => {
  for (const [place, copies] of [
    [page.locator('.level-list'), 2],
    [board(page), 3],
  ]) {
    await levelBox(page).fill(`${endlessLevel()}title ${copies}\n\n`.repeat(copies));
    await expect(board(page).getByRole('button', { name: 'Cancel' })).toBeVisible();
    await place.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByRole('status')).toHaveText('Cancelled');
    await expect(page.getByRole('button', { name: 'Answer the rest' })).toBeVisible();
  }
  await press(page, 'Answer the rest');
  await expect(page.getByRole('status')).toHaveText('Solving…');
});

test('choosing a level brings its text into view', async ({ page }) => {
  await solveInPage(page, `12 4\nX..O\n${'....\n'.repeat(11)}`.repeat(4));
  await page.locator('.level-rows button').nth(2).click();
  const topLine = (box) =>
    Math.round(box.scrollTop / Number.parseFloat(getComputedStyle(box).lineHeight));
  expect(await levelBox(page).evaluate(topLine)).toBe(2 * 13);
});

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [740, 360],
]) {
  test.describe(`on a phone of ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('the first letter typed leaves the box where it was', async ({ page }) => {
      await expect(page.getByRole('status')).toHaveText(/moves$/);
      await levelBox(page).tap();
      const { y } = await levelBox(page).boundingBox();
      const shift = async () => Math.abs((await levelBox(page).boundingBox()).y - y);
      await page.keyboard.type('2');
      await expect(page.locator('#fault')).not.toBeEmpty();
      await expect.poll(shift).toBeLessThan(2);
      await expect(levelBox(page)).toBeFocused();
    });
  });
}
