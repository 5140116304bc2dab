// The first screen, Follow along, and the original game's stages.

import { readFileSync } from 'node:fs';
import { board, expect, LEVELS, levelBox, press, solveInPage, test } from './support.ts';

const stored = readFileSync(new URL('../src/app/levels/stages.txt', import.meta.url), 'utf8');

const cue = (page) => page.locator('.cue .words');
const currentStep = (page) => page.getByRole('region', { name: 'Follow along' });

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test('the first screen holds every way on, and an empty box', async ({ page }) => {
    await page.goto('');
    const ways = page.getByRole('navigation').locator('.way');
    await expect(ways).toHaveCount(5);
    for (const each of [...(await ways.all()), levelBox(page)])
      await expect(each).toBeInViewport({ ratio: 1 });
    await expect(levelBox(page)).toHaveValue('');
    await press(page, 'Solve');
    await expect(page.locator('.toast')).toContainText('Paste a level');
    await expect(levelBox(page)).toBeFocused();
  });

  test('the stages are not hidden by a keyboard that nobody asked for', async ({ page }) => {
    await page.goto('');
    await page.getByRole('button', { name: /^Stuck on the original/ }).tap();
    await expect(page.getByRole('dialog').getByRole('textbox')).not.toBeFocused();
  });

  test('a typed passcode brings its first move into view, and a tap goes on', async ({ page }) => {
    await page.goto('');
    await levelBox(page).pressSequentially('291709');
    await expect(currentStep(page)).toContainText('Bloxorz stage 11: 47 moves');
    await expect(page.locator('.cue')).toBeInViewport({ ratio: 1 });
    await expect(page).toHaveURL(/#stage=11$/);
    await page.locator('.cue').tap();
    await expect(currentStep(page)).toContainText('Step 2 of');
  });
});

test('a stage’s sheet spells its stored moves', async ({ page }) => {
  const letters = { '↑': 'U', '↓': 'D', '←': 'L', '→': 'R', S: 'X' };
  const [, passcode, moves] = stored.match(/^15 (\d+) (\w+)$/m);
  expect(new Set(moves)).toEqual(new Set(Object.values(letters)));
  await page.goto('#stage=15');
  await expect(page.locator('.summary')).toContainText(`Passcode ${passcode}`);
  const steps = await page.locator('.steps li').allTextContents();
  const spelt = steps.map((step) => letters[step[0]].repeat(Number(step.split('×')[1] ?? 1)));
  expect(spelt.join('')).toBe(moves);
});

test('a stage keeps its step across a reload and Back, and leads to the next', async ({ page }) => {
  await page.goto('');
  await page.getByRole('button', { name: 'Stuck on the original?' }).click();
  await page.getByLabel('Passcode or stage').fill('028431');
  await expect(page.getByText('These moves are stored')).toBeVisible();
  for (const key of ['Space', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key);
  await page.reload();
  await expect(currentStep(page)).toContainText('stage 5: 33 movesStep 3 of');
  await page.keyboard.press('End');
  await press(page, 'On to stage 6');
  await expect(currentStep(page)).toContainText('stage 6: 35 movesStep 1 of');
  await page.goBack();
  await expect(currentStep(page)).toContainText('stage 5: 33 movesDone');
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'The shortest way through' })).toBeVisible();
});

test('a stage’s number can be typed slowly, and a wrong one is explained', async ({ page }) => {
  await page.goto('');
  await levelBox(page).pressSequentially('Stage 3');
  await expect(page.getByRole('status')).toHaveText('19 moves');
  await page.keyboard.type('3');
  await expect(page).toHaveURL(/#stage=33$/);
  await page.keyboard.type('3');
  await expect(page.locator('#fault')).toContainText('has stages 1 to 33');
  await levelBox(page).fill('123456');
  await expect(page.locator('#fault')).toContainText(
    'No stage of the original game has this passcode',
  );
  await expect(page.locator('#fault')).toContainText('as in “stage 11”');
});

test('any solution can be followed, copied and printed', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('');
  await solveInPage(page, LEVELS.split.text);
  await press(page, 'Follow along');
  for (const words of ['Right, twice', 'Swap to the other cube', 'Right, 3 times']) {
    await expect(cue(page)).toHaveText(words);
    await page.keyboard.press('Space');
  }
  await expect(cue(page)).toHaveText('That wins it.');
  await press(page, 'Copy');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'Untitled: 5 moves\n1. → ×2\n2. Swap cubes\n3. → ×3\n',
  );
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.steps')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await page.goBack();
  await expect(board(page)).toBeVisible();
  await page.goForward();
  await press(page, 'Back to the board');
  await expect(board(page)).toBeVisible();
});

test('the keys that are named work from where the focus is', async ({ page }) => {
  const advice = page.locator('.cue .how :visible');
  await page.goto('');
  await levelBox(page).pressSequentially('stage 11');
  await expect(currentStep(page)).toContainText('stage 11');
  await expect(advice).toHaveText('From the start. Press Enter, then Space to go on.');
  await page.keyboard.press('Enter');
  await expect(advice).toHaveText('From the start. Press Space to go on.');
  await page.keyboard.press('Space');
  await expect(currentStep(page)).toContainText('Step 2 of');
});
