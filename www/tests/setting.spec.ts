// Setting levels for a course: generating a pack to order, and writing it in the course's format.

import { readFileSync } from 'node:fs';
import { audit } from './library-support.ts';
import { expect, fixSeed, levelBox, press, test } from './support.ts';

const maker = (page) => page.getByRole('dialog', { name: 'Make a pack' });
const course = (page) => page.getByRole('dialog', { name: 'Convert for a course' });

async function openMaker(page) {
  await page.goto('');
  await fixSeed(page);
  await press(page, 'More');
  await press(page, 'Make a pack');
}

async function order(page, { count, least, most }) {
  await page.getByLabel('Number of levels').fill(String(count));
  await page.getByLabel('Fewest moves').fill(String(least));
  await page.getByLabel('Most moves').fill(String(most));
  await press(page, 'Generate');
}

test('a pack is generated to order, as one step to undo', async ({ page }) => {
  await openMaker(page);
  await page.getByLabel('Rising').check();
  await page.getByLabel('None').check();
  await page.getByLabel('Switch', { exact: true }).check();
  await expect(page.getByLabel('None')).not.toBeChecked();
  await order(page, { count: 3, least: 2, most: 3 });
  await expect(page.locator('.toast')).toContainText('The shortest such level');

  await order(page, { count: 3, least: 10, most: 20 });
  const answers = maker(page).locator('.level-row .answer');
  await expect(answers).toHaveText(['10 moves', '15 moves', '20 moves']);
  expect((await levelBox(page).inputValue()).match(/^switch/gm).length).toBeGreaterThan(2);
  expect(await audit(page)).toEqual([]);

  await maker(page).getByLabel('Puzzle').selectOption('walls');
  await page.getByLabel('Push').check();
  await order(page, { count: 2, least: 1, most: 9 });
  await expect(page.locator('.toast')).toContainText('only 2 to 9');
  await expect(answers).toHaveText(['10 moves', '15 moves', '20 moves', '2 moves', '9 moves']);
  await press(page, 'Undo');
  await expect(answers).toHaveCount(3);
});

test('an order has its size, and keeps what it made of too many', async ({ page }) => {
  await openMaker(page);
  await maker(page).getByLabel('Puzzle').selectOption('walls');
  await page.getByLabel('None').check();
  const rows = maker(page).locator('.level-row');
  await page.getByLabel('Rows').fill('3');
  await page.getByLabel('Columns').fill('4');
  await order(page, { count: 1, least: 6, most: 6 });
  await expect(rows).toContainText([/3×4.*6 moves/]);

  await page.getByLabel('Columns').fill('3');
  await order(page, { count: 200, least: 9, most: 9 });
  await expect(page.locator('.toast')).toContainText('only repeats were found');
  await expect(rows.nth(1)).toContainText(/3×3.*9 moves/);
});

test('levels are written for a course, and the document stays', async ({ page }) => {
  const text = 'pack Week one\n\nX..O\n#EE#\ntitle Hall\n';
  await page.goto('');
  await levelBox(page).fill(text);
  await press(page, 'Convert');
  await press(page, 'Convert for a course…');
  const [file, format] = ['File', 'Format to write'].map((name) => course(page).getByLabel(name));
  await course(page).getByLabel('Legend').fill('.=void x=floor w=fragile s=start g=goal');
  await expect(file).toHaveText('sxxg\n.ww.\n');
  expect(await audit(page)).toEqual([]);

  await format.selectOption('epfl');
  await expect(course(page)).toContainText('no symbol for a fragile tile at 2,2');
  await format.selectOption('etf');
  await page.getByLabel('Leave out the titles').uncheck();
  await expect(course(page)).toContainText('cannot hold the title');
  await page.getByLabel('Leave out the titles').check();
  await expect(file).toHaveText('SooT\n-..-\n');
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(saved.suggestedFilename()).toBe('week-one.txt');
  expect(readFileSync(await saved.path(), 'utf8')).toBe('SooT\n-..-\n');
  await page.goBack();
  await expect(course(page)).toHaveCount(0);
  await expect(levelBox(page)).toHaveValue(text);
});
