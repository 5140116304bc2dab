// What the core says in a Chinese browser, and what it reads there.

import { board, expect, LEVELS, openFile, test } from './support.ts';

test.use({ locale: 'zh-CN' });

/** A level with the title 两座桥. */
const GBK = Buffer.concat([Buffer.from('X..O\r\ntitle '), Buffer.from('c1bdd7f9c7c5', 'hex')]);

test('moves can be typed in Chinese, and a refused one says why', async ({ page }) => {
  await page.goto('');
  await page.locator('#source').fill(LEVELS.line.text);
  await expect(page.getByRole('status')).toHaveText('4 步');
  const fold = page.locator('details.fold', { has: page.locator('form input.code') });
  await fold.locator('summary').click();
  const replay = async (moves) => {
    await fold.locator('input').fill(moves);
    await fold.locator('input').press('Enter');
  };
  await replay('右，前');
  await expect(fold.locator('.problem')).toContainText(/3.*“前”（U\+524D）/);
  await replay('东×２，上');
  await expect(board(page)).toHaveAttribute('moves', 'RRU');
  await expect(board(page)).toContainText('长方体滚出了地图边缘');
});

test('a board shows Chinese, and gives its script English', async ({ page }) => {
  await page.goto('embed.html');
  const given = await page.evaluate(async () => {
    document.body.innerHTML = '<tumblewall-board lang="zh" level="X..."></tumblewall-board>';
    const { code, message, help } = await document.body.firstChild.solve().catch((error) => error);
    return { code, message, help };
  });
  const help = 'mark the hole with the letter O';
  expect(given).toEqual({ code: 'no-goal', message: 'the level has no goal', help });
  await expect(page.locator('.failure')).toContainText(/没有终点.*请用字母 O 标出终点。/);
});

test('a title in GBK keeps its characters, also after a reload', async ({ page }) => {
  await page.goto('');
  await openFile(page, 'level.txt', GBK);
  await expect(page.locator('.summary h2')).toHaveText('两座桥');
  await expect(page.locator('#source')).toHaveValue('X..O\ntitle 两座桥');
  await page.reload();
  await expect(page.locator('.summary h2')).toHaveText('两座桥');
});
