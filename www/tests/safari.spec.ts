// What Safari and iOS do differently, brought about in Chromium. sites/webkit.slow.ts runs the engine.

import { gallery, openSection } from './library-support.ts';
import { board, expect, LEVELS, press, solveInPage, test } from './support.ts';

test.describe('as in Safari', { tag: '@slow' }, () => {
  for (const granted of [true, false]) {
    test(`Mine asks for persistent storage, which is ${granted ? 'granted' : 'refused'}`, async ({
      page,
    }) => {
      await page.addInitScript((answer) => {
        window.asked = 0;
        navigator.storage.persist = async () => ++window.asked && answer;
      }, granted);
      await page.goto('./');
      await solveInPage(page, LEVELS.line.text);
      expect(await page.evaluate(() => window.asked)).toBe(0);
      await openSection(page, 'Mine');
      await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
      await expect(gallery(page).locator('.backup p')).toHaveText(
        granted ? /only\.$/ : /export a copy/,
      );
    });
  }

  test('a copy begins within its click, though the text comes later', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.addInitScript(() => {
      let isClick = false;
      addEventListener('click', () => (isClick = true), true);
      addEventListener('click', () => (isClick = false));
      for (const name of ['write', 'writeText']) {
        const real = navigator.clipboard[name].bind(navigator.clipboard);
        navigator.clipboard[name] = (data) => (isClick ? real(data) : Promise.reject(new Error()));
      }
      document.execCommand = () => false;
    });
    await page.goto('./');
    await press(page, 'More');
    await press(page, 'Check a program');
    await press(page, 'Copy');
    await expect(page.locator('.toast')).toHaveText('Copied the tests.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\d+ \d+\n/);
  });

  test('with no WebAssembly, the page says so and blames no line', async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto('./');
    await expect(board(page).getByRole('alert')).toContainText('Lockdown Mode');
    await press(page, 'Solve');
    await expect(page.locator('#fault')).toContainText('Lockdown Mode');
    for (const name of ['Edit', 'Watch']) await page.getByRole('tab', { name }).click();
    await page.getByRole('tab', { name: 'Play' }).click();
    await expect(gallery(page)).toContainText('Lockdown Mode');
    await expect(page.getByText(/line 1/i)).toHaveCount(0);
  });

  test.describe('on a phone', () => {
    test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

    test('no field has text so small that iOS zooms, and a tap closes a menu', async ({ page }) => {
      const fields = page.locator('select, textarea, input:is([type=text], [type=number])');
      const smallest = () =>
        fields.evaluateAll((all) =>
          Math.min(...all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize))),
        );
      await page.goto('./');
      await press(page, 'More');
      // Chromium's own closing heeds only real events.
      await page.locator('header').dispatchEvent('pointerdown');
      await expect(page.locator(':popover-open')).toHaveCount(0);
      for (const name of ['Watch', 'Search', 'Edit']) {
        await page.getByRole('tab', { name }).click();
        await expect(page.locator('main canvas:visible').first()).toBeVisible();
        expect(await smallest(), name).toBeGreaterThanOrEqual(16);
      }
      await press(page, 'Levels');
      await expect(gallery(page).getByRole('combobox').first()).toBeVisible();
      expect(await smallest()).toBeGreaterThanOrEqual(16);
    });
  });
});
