// What makes the page a game: the way in, the level of the day, the banner and the sounds.

import { buildSync } from 'esbuild';
import { card, openSection, playKeys, readyToPlay } from './library-support.ts';
import { board, expect, middleOf, notice, playOurs, press, test, winCard } from './support.ts';

const win = (page) =>
  board(page).evaluate(async (element) => element.move((await element.solve()).moves));

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  test('Play begins the pack, whose banner speaks once, and Watch is a step away', async ({
    page,
  }) => {
    const banner = page.getByRole('region', { name: 'New in this level' });
    await page.goto('');
    await expect(board(page).getByRole('button')).toHaveCount(1);
    await page.getByRole('tab', { name: 'Play' }).tap();
    await expect(banner).toContainText('Roll the block');
    await playKeys(page, 'RRRR');
    await press(page, 'Next level');
    await expect(board(page).locator('.score')).toContainText('shortest 3');
    await expect(banner).toBeHidden();
    await openSection(page, 'Bloxorz');
    await card(page, 'Thin ice').click();
    await expect(banner.locator('strong')).toHaveText(['Fragile tile']);

    await expect(page.getByRole('tab')).toHaveCount(0);
    await press(page, 'More');
    await expect(page.getByRole('button', { name: 'Keys' })).toBeHidden();
    await press(page, 'Watch the solution');
    await expect(page.getByRole('tab', { name: 'Watch', selected: true })).toBeVisible();
  });

  test('no message covers the board, and a tap too many leaves the win card', async ({ page }) => {
    await page.clock.install();
    await page.goto('');
    await playOurs(page);
    await readyToPlay(page);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await playKeys(page, 'U');
    const canvas = await board(page).locator('canvas').boundingBox();
    expect((await notice(page).boundingBox()).y).toBeGreaterThanOrEqual(canvas.y + canvas.height);
    const { x, y } = await middleOf(page.getByRole('button', { name: 'Move right' }));
    for (let taps = 0; taps < 6; taps++) await page.touchscreen.tap(x, y);
    await expect(winCard(page)).toContainText('Won in 4 moves');
    await page.clock.runFor(1000);
    await page.touchscreen.tap(x, y);
    await expect(page.getByRole('status')).toHaveText('Level 2 of 36');
  });
});

test('a phone on its side reaches every tool, level and menu item', async ({
  browser,
  baseURL,
}) => {
  const viewport = { width: 740, height: 340 };
  const page = await browser.newPage({ baseURL, viewport, hasTouch: true, isMobile: true });
  const expectWhole = async (target) => {
    await target.scrollIntoViewIfNeeded();
    await expect(target).toBeInViewport({ ratio: 0.99 });
  };
  await page.goto('');
  await page.getByRole('tab', { name: 'Edit' }).tap();
  await expect(page.locator('.palette')).toBeInViewport({ ratio: 0.99 });
  await openSection(page, 'Bloxorz');
  await expectWhole(card(page, 'Thin ice'));
  await card(page, 'Thin ice').tap();
  await press(page, 'More');
  await expectWhole(page.getByRole('button', { name: '简体中文' }));
  await page.close();
});

test('two days make a streak, whose result tells no move, and the card leads on', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const shortest = [];
  for (const [time, sign] of [
    ['2031-03-03T23:50', 'Today New every day'],
    ['2031-03-04T00:10', 'Today Make it 2 days'],
    ['2031-03-04T09:00', 'Today 2-day streak'],
  ]) {
    await page.clock.setFixedTime(new Date(time));
    await page.goto('about:blank');
    await page.goto('');
    await press(page, sign);
    await readyToPlay(page);
    if (!sign.endsWith('streak')) await win(page);
    shortest.push(await board(page).evaluate((element) => element.played.length));
  }
  expect(shortest[1]).toBeGreaterThan(shortest[0]);
  await press(page, 'Copy result');
  await expect(page.locator('.toast')).toContainText('Copied');
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Tumblewall · Bloxorz of 4 Mar 2031',
    `Won in ${shortest[1]} moves. Perfect! No way is shorter.`,
    '⭐⭐ 2-day streak',
    page.url().replace(/#.*/, ''),
  ]);
  await press(page, 'Play on');
  await expect(page.getByRole('status')).toHaveText('Level 1 of 36');
  // The won game was opened over the first screen's board, whose tiles it must not count as met.
  await openSection(page, 'Bloxorz');
  await card(page, 'Stand on it').click();
  await expect(page.locator('.banner strong')).toHaveText(['Heavy switch', 'Bridge']);
});

test('only the player’s own moves sound, until they are muted for good', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    globalThis.tones = 0;
    AudioScheduledSourceNode.prototype.start = function (time) {
      globalThis.tones++;
      start.call(this, time);
    };
  });
  const tones = () => page.evaluate(() => globalThis.tones);
  await page.goto('');
  await playOurs(page);
  await readyToPlay(page);
  await page.keyboard.press('g');
  await press(page, 'Try again');
  expect(await tones()).toBe(0);
  const afterMove = () => playKeys(page, 'RL').then(tones);
  await expect.poll(afterMove).toBeGreaterThan(0);
  await press(page, 'Mute');
  await page.reload();
  await expect(page.getByRole('button', { name: 'Mute', pressed: true })).toBeVisible();
  await board(page).evaluate((element) => element.ready);
  expect(await afterMove()).toBe(0);
});

test('each sound is audible, and the loudest move does not clip', async ({ page }) => {
  const { outputFiles } = buildSync({
    entryPoints: ['www/src/app/features/sound/sounds.ts'],
    ...{ bundle: true, write: false, globalName: 'sounds' },
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  const peaks = await page.evaluate(async () => {
    const { SOUNDS, playSound } = globalThis.sounds;
    const peak = async (names) => {
      const context = new OfflineAudioContext(1, 66_150, 44_100);
      for (const name of names) playSound(context, name, 0);
      const samples = (await context.startRendering()).getChannelData(0);
      return [names.join(), samples.reduce((most, each) => Math.max(most, Math.abs(each)))];
    };
    const alone = Object.keys(SOUNDS).map((name) => [name]);
    return Promise.all([...alone, ['stand', 'win'], ['step', 'scrape', 'win']].map(peak));
  });
  expect(peaks.filter(([, peak]) => peak < 0.05 || peak > 0.95)).toEqual([]);
});
