// What a student takes from the Search tab for a report.

import { readFileSync } from 'node:fs';
import { board, expect, LEVELS, press, solveInPage, test } from './support.ts';

test.beforeEach(async ({ page }) => {
  await page.goto('');
  await solveInPage(page, `3 6\n${LEVELS.plain.text}1 3\nX.O\ntitle =无解\n`);
  await page.getByRole('tab', { name: 'Search' }).click();
});

test('the table is copied for one level, and saved for all', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, 'Compare all');
  await press(page, 'Copy');
  await expect(page.getByText('Copied the table')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^level\ttitle\t.*\n1\t\tbfs\t4\t16\t41\t8\t[\d.]*\t\d+\n(1\t.*\n){6}$/);

  await page.getByLabel('Levels to copy or download').selectOption('All 2 levels');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(
    /^\ufefflevel,title,.*\n(1,,.*\n){7}(2,'=无解,\w+,Impossible,.*\n){7}$/,
  );
});

test('a finished comparison is kept by its link, and previewed as it is embedded', async ({
  page,
}) => {
  await board(page).getByRole('application').press('End');
  await press(page, 'Compare all');
  await expect(page).toHaveURL(/&compare=true&step=end&mode=search$/);
  const link = page.url();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(board(page).locator('td').first()).toHaveText('16');
  await press(page, 'Compare all');

  await press(page, 'Share');
  await expect(page.getByText('They see Breadth-first at the end')).toBeVisible();
  for (const name of ['Embed', 'Dark', 'iframe']) await page.getByRole('radio', { name }).check();
  const preview = page.locator('.embed [data-dark]').first();
  await expect(preview.locator('.readout')).toHaveText('Found 4 moves, the shortest.');
  await expect(page.getByLabel('Snippet')).toHaveValue(/step=end&amp;theme=dark#/);
  await preview.getByLabel('Algorithm').first().selectOption('A*');
  await expect(preview.locator('.counts')).toContainText('5 expanded');
  await preview.getByRole('button', { name: 'Step back' }).click();
  await expect(page.getByLabel('Snippet')).toHaveValue(/algorithm=astar&amp;step=5&amp;theme/);
  await page.getByLabel('Autoplay').check();
  await expect(preview.locator('.readout')).toHaveText('Found 4 moves, the shortest.');
  await page.getByLabel('Autoplay').uncheck();
  await expect(preview.locator('.readout')).toContainText(': expanded');
});
