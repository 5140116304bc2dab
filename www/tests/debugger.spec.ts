import { readFileSync } from 'node:fs';
import { runSubmission } from './submission.ts';
import {
  board,
  expect,
  levelBox,
  notice,
  played,
  press,
  solveInPage,
  test,
  violations,
} from './support.ts';

test.beforeEach(({ page }) => page.goto(''));

const sheet = (page) => page.getByRole('dialog', { name: 'Check a program' });
const verdict = (page) => page.getByRole('region', { name: 'Verdict on your output' });
const output = (page) => page.getByRole('textbox', { name: 'Paste its output' });

async function choose(page, tests) {
  await press(page, 'More');
  await press(page, 'Check a program');
  await page.getByRole('radio', { name: tests }).check();
}

async function runOnTests(page, puzzle, bug) {
  await choose(page, puzzle === 'walls' ? 'UVa' : 'POJ');
  const saved = page.waitForEvent('download');
  await press(page, 'Download the tests');
  const input = readFileSync(await (await saved).path());
  return runSubmission(puzzle, bug, input);
}

async function check(page, text) {
  await output(page).fill(text);
  await press(page, 'Check my output');
}

async function copied(page, name) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, name);
  await expect(page.locator('.toast')).toContainText('Copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a pushed border is shown at the move that fails, even after a reload', async ({ page }) => {
  const printed = await runOnTests(page, 'walls', 'pushes-border');
  await page.reload();
  await expect(page.getByRole('radio', { name: 'UVa' })).toBeChecked();
  expect(await violations(page)).toEqual([]);
  await check(page, printed);
  await expect(verdict(page)).toContainText('is illegal: a wall on the border never moves');
  await expect(notice(page)).toContainText(/Move \d+ \(.\) is illegal/);
  expect(await played(page)).toBe((await board(page).getAttribute('moves')).slice(0, -1));
  expect(await violations(page)).toEqual([]);
});

test('a wrong count is shown with the solution, a likely cause and distances', async ({ page }) => {
  await check(page, await runOnTests(page, 'bloxorz', 'upright-start'));
  await expect(verdict(page)).toContainText('reads a lying start as upright');
  await expect(levelBox(page)).toHaveValue('3 5\n#####\n#XXO#\n#####\n');
  await expect(page.getByRole('status')).toHaveText('1 move');
  await expect(verdict(page).getByRole('row').nth(2)).toHaveText('2·0···');
  await press(page, 'Upright');
  await expect(verdict(page).getByRole('row').nth(2)).toHaveText('2···1·');
  expect(await violations(page)).toEqual([]);
  expect(await copied(page, 'Copy this test')).toBe('3 5\n#####\n#XXO#\n#####\n0 0\n');
  await solveInPage(page, 'X..O');
  await expect(verdict(page)).toBeHidden();
});

test('a right UTF-16 file passes, though the small set is ticked', async ({ page }) => {
  const buffer = Buffer.from(`\ufeff${await runOnTests(page, 'bloxorz', '')}`, 'utf16le');
  const file = { name: 'out.txt', mimeType: 'text/plain', buffer };
  await page.getByRole('checkbox', { name: 'A small set' }).check();
  await sheet(page).locator('input[type=file]').setInputFiles(file);
  await expect(sheet(page)).toContainText('Every answer is right');
});

test('a crash is explained, and leads to its board', async ({ page }) => {
  await check(page, await runOnTests(page, 'bloxorz', 'small-queue'));
  await expect(sheet(page)).toContainText('probably crashed or hung on test');
  await page.getByRole('button', { name: /Show test \d+ on the board/ }).click();
  await expect(page.locator('.summary')).toContainText('500×500');
});

test('the open levels can be the tests, and stay open', async ({ page }) => {
  const levels = '1 4\nX..O\n1 7\nX.....O\n';
  await solveInPage(page, levels);
  await choose(page, 'My own');
  await page.getByRole('radio', { name: 'Their count' }).check();
  await check(page, '2\nRRU\n');
  await expect(notice(page)).toContainText('Move 3 (U) is illegal');
  expect(await played(page)).toBe('RR');
  await expect(levelBox(page)).toHaveValue(levels);
  await press(page, 'Check again');
  await expect(output(page)).toHaveValue('2\nRRU\n');
  await check(page, '2\n<b>bold</b>\n');
  await expect(page.locator('.debug-card').last()).toContainText('<b>bold</b>');
});

test('the distances of an open level count the border that its download gains', async ({
  page,
}) => {
  await solveInPage(page, 'X..O');
  await choose(page, 'My own');
  await check(page, '3\n');
  await expect(verdict(page).getByRole('row').nth(2)).toHaveText('2·0··2·');
});

const runOn = (input, bug) => runSubmission('bloxorz', bug, input);

test('state left over gives a pair, and the answer to that is checked against it', async ({
  page,
}) => {
  await check(page, await runOnTests(page, 'bloxorz', 'stale-state'));
  await expect(verdict(page)).toContainText('left over from the test before');
  const pair = await copied(page, 'Copy both tests');
  await press(page, 'Check again');
  await check(page, runOn(pair, 'stale-state'));
  await expect(verdict(page)).toContainText('1 of 2 right');
  expect(await copied(page, 'Copy both tests')).toBe(pair);
  await press(page, 'Check again');
  await check(page, runOn(pair, ''));
  await expect(sheet(page)).toContainText('the two tests that you copied');
});

test('the small set is known without its tick', async ({ page }) => {
  await choose(page, 'POJ');
  await expect(sheet(page)).toContainText('AcWing 172, Luogu P10485 and 滚石柱');
  await page.getByText('No command line?').click();
  await expect(sheet(page)).toContainText('freopen("poj3322.txt", "r", stdin);');
  await page.getByRole('checkbox', { name: 'A small set' }).check();
  const printed = runOn(await copied(page, 'Copy'), '');
  await page.getByRole('checkbox', { name: 'A small set' }).uncheck();
  await check(page, printed);
  await expect(sheet(page)).toContainText('Every answer is right');
});

test('on a phone the verdict is in view, with the board', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await check(page, await runOnTests(page, 'walls', 'pushes-border'));
  await expect(verdict(page).getByText('is illegal')).toBeInViewport({ ratio: 1 });
  await expect(notice(page)).toBeInViewport();
});
