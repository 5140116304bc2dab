import {
  board,
  expect,
  LEVELS,
  levelBox,
  notice,
  played,
  press,
  solveInPage,
  test,
} from './support.ts';

const LINE = '#1yODm2e5TVM';
const status = (page) => page.getByRole('status');
const fragment = (page) => page.evaluate(() => location.hash);

test('a link opens its level as text, in its mode', async ({ page }) => {
  await page.goto(`${LINE}&mode=play`);
  await expect(levelBox(page)).toHaveValue('1 4\nX..O\n');
  await expect(board(page)).toHaveAttribute('mode', 'play');
  expect(await played(page)).toBe('');
});

test('a link’s moves are replayed as given, and an unknown option gets a notice', async ({
  page,
}) => {
  await page.goto(`${LINE}&check=0unEnD&moves=RUX&camera=top`);
  await expect(page.locator('.toast')).toContainText('camera=top');
  await expect(notice(page)).toContainText('Move 2 (U) is illegal');
});

test('a cut link says so', async ({ page }) => {
  const link = LINE.slice(0, -1);
  await page.goto(link);
  await expect(page.locator('#fault')).toContainText('cut short');
  await expect(board(page).getByRole('alert')).toContainText('cut short');
  expect(await fragment(page)).toBe(link);
});

test('the address follows the level through Back, Forward and reload', async ({ page }) => {
  await page.goto(LINE);
  await expect(status(page)).toHaveText('2 moves');
  await solveInPage(page, LEVELS.drawn.text);
  await expect.poll(() => fragment(page)).not.toBe(LINE);
  await page.goBack();
  await expect(status(page)).toHaveText('2 moves');
  await page.goForward();
  await expect(status(page)).toHaveText('4 moves');
  await page.reload();
  await expect(status(page)).toHaveText('4 moves');
  await expect(levelBox(page)).toHaveValue(LEVELS.drawn.text);
});

test('Share gives a challenge, and warns of a link too long for chat', async ({ page }) => {
  await page.goto(LINE);
  await expect(status(page)).toHaveText('2 moves');
  await press(page, 'Share');
  await page.getByLabel('A challenge').check();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(
    new RegExp(`/dist/${LINE}&mode=play$`),
  );
  await press(page, 'Close');

  await solveInPage(
    page,
    `X${'.E'.repeat(50)}\n${`${'E.'.repeat(50)}.\n`.repeat(70)}${'.'.repeat(100)}O`,
  );
  await press(page, 'Share');
  await expect(page.getByRole('dialog')).toContainText('chat programs may cut');
  const saving = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Save as a file' }).click();
  expect((await saving).suggestedFilename()).toBe('level.txt');
});

test('Back to bad text does not give away the level that was being played', async ({ page }) => {
  await page.goto('');
  await expect(status(page)).toHaveText(/moves$/);
  await solveInPage(page, 'X.?O');
  await page.evaluate((hash) => location.assign(hash), `${LINE}&mode=play`);
  await expect(status(page)).toHaveText('2 moves');
  await page.goBack();
  await expect(board(page).getByRole('alert')).toContainText('?');
  // Neither this nor the first level has a link, and yet each has its own entry.
  await page.goBack();
  await expect(page).toHaveTitle(/^First light/);
});

test('Share says when its link points at this computer', async ({ page }) => {
  await page.goto(LINE);
  await expect(status(page)).toHaveText('2 moves');
  await press(page, 'Share');
  await expect(page.getByRole('dialog')).toContainText('it opens for nobody else');
  const saved = page.waitForEvent('download');
  await press(page, 'Save as a web page');
  const file = test.info().outputPath('level.html');
  await (await saved).saveAs(file);
  await page.goto(`file://${file}`);
  await expect(status(page)).toHaveText('2 moves');
});
