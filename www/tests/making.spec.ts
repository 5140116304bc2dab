// A level maker's way through the page, across the editor, links and saved work.

import { chooseTool, drag, drawSwitchLevel, editInPage, startBlank } from './editor-support.ts';
import { expect, levelBox, press, solveInPage, test, winCard } from './support.ts';

test('a drawn level is shared, and won in a fresh profile', async ({ page, browser }) => {
  await editInPage(page);
  await drawSwitchLevel(page);
  await press(page, 'Share');
  const field = page.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(/&mode=play$/);

  const friend = await browser.newPage();
  await friend.goto(await field.inputValue());
  await expect(friend.locator('.score')).toHaveText('0 moves · shortest 4');
  await expect(levelBox(friend)).toHaveValue(await levelBox(page).inputValue());
  await friend.keyboard.type('dddd');
  await expect(winCard(friend)).toContainText('Won in 4 moves');
  await friend.close();
});

test('a half-made level survives a reload, and a closed tab', async ({ page, context }) => {
  await editInPage(page);
  await startBlank(page, 'Bloxorz board');
  await drag(page, [5, 4], [5, 7]);
  await chooseTool(page, 'Soft');
  await drag(page, [5, 7]);
  await expect(levelBox(page)).toHaveValue(/\.\.\.s/);
  const text = await levelBox(page).inputValue();

  await page.reload();
  await expect(page.getByRole('tab', { name: 'Edit' })).toHaveAttribute('aria-selected', 'true');
  await expect(levelBox(page)).toHaveValue(text);
  await chooseTool(page, 'Goal');
  await drag(page, [5, 5]);
  await expect(levelBox(page)).toHaveValue(text.replace('...s', '.O.s'));

  await page.close({ runBeforeUnload: true });
  const later = await context.newPage();
  await later.goto('');
  await expect(levelBox(later)).toHaveValue(text.replace('...s', '.O.s'));
});

test('a title that looks like markup is text everywhere', async ({ page }) => {
  const title = '<img src=x onerror=alert(1)>';
  const expectNoMarkup = () => expect(page.locator('img[src=x]')).toHaveCount(0);
  await page.goto('');
  await solveInPage(page, `1 4\nX..O\ntitle ${title}\n1 4\nO..X\ntitle ${title}\n`);
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await expect(page.locator('.level-rows .name')).toHaveText([title, title]);
  await expect(page).toHaveTitle(`${title} · Tumblewall`);
  for (const name of ['Play', 'Search', 'Edit']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByRole('status')).toHaveText(name === 'Play' ? 'Level 1 of 2' : '2 moves');
    await expectNoMarkup();
  }
  await press(page, 'Levels');
  for (const section of ['This file', 'Mine']) {
    await press(page, section);
    await expect(page.getByRole('dialog')).toContainText(title);
    await expectNoMarkup();
  }
});
