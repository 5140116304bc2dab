// A search that nobody asked for pauses after ten seconds.

import { test as embedded, SCRIPT, tag } from './sites/host.ts';
import {
  board,
  endlessLevel,
  expect,
  expectLiveWorker,
  levelBox,
  notice,
  test,
} from './support.ts';

const PAUSED = /^The search is paused\. Any solution takes at least [\d,]+ moves\./;

const statesIn = async (text) =>
  Number((await text.textContent()).match(/([\d,]+) states/)[1].replaceAll(',', ''));

/** Puts the worker's clock forward, which spares a core from searching for that long. */
const skip = (page, seconds) =>
  page.workers()[0].evaluate((skipped) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 1000 * skipped;
  }, seconds);

embedded(
  'a board pauses and is ready, but not one whose result is asked for',
  async ({ page, open }) => {
    await open(SCRIPT);
    await expectLiveWorker(page);
    const boards = tag(endlessLevel(), 'id="left"') + tag(endlessLevel(), 'id="asked"');
    await page.evaluate((markup) => document.body.insertAdjacentHTML('beforeend', markup), boards);
    const [left, asked] = ['#left', '#asked'].map((id) => page.locator(id));
    await asked.evaluate((it) => void it.solve());
    await expect(left.locator('.notice')).toContainText('Searching');
    await skip(page, 5);
    // After a few reports it has more states than one that began again would have at first.
    let before = 0;
    for (const _ of [1, 2, 3, 4]) {
      const states = () => statesIn(left.locator('.notice'));
      await expect.poll(states, { intervals: [50] }).toBeGreaterThan(before);
      before = await states();
    }
    await skip(page, 5);
    await left.evaluate((it) => it.ready);
    await expect(left.locator('.notice')).toHaveText(PAUSED);
    await asked.evaluate((it) => it.ready);
    await expect(asked.locator('.notice')).toContainText('Searching');

    await left.getByRole('button', { name: 'Keep going' }).click();
    expect(await statesIn(left.locator('.notice'))).toBeGreaterThan(before);
    await left.getByRole('button', { name: 'Cancel' }).click();
    await expect(left.locator('.notice')).toContainText('cancelled');
  },
);

test('the page pauses, stays so, and keeps going from the editor', { tag: '@slow' }, async ({
  page,
}) => {
  await page.goto('');
  await expectLiveWorker(page);
  await levelBox(page).fill(`42 64\n${endlessLevel()}1 4\nX..O\n`);
  await expect(notice(page)).toContainText(/Searching: [\d,]+ states/);
  await skip(page, 10);
  await expect(notice(page)).toHaveText(PAUSED);
  await expect(page.getByRole('status')).toHaveText('Paused');
  await expect(
    page.locator('.level-list').getByRole('button', { name: 'Keep going' }),
  ).toBeVisible();
  // A silent worker is taken for dead after six seconds, unless all its jobs are paused.
  const [worker] = page.workers();
  await page.waitForTimeout(7000);
  expect(page.workers()).toEqual([worker]);
  await board(page).getByRole('button', { name: 'Keep going' }).waitFor();

  await page.getByRole('tab', { name: 'Edit' }).click();
  await expect(page.locator('.editor-report')).toContainText('Any solution takes at least');
  await page.locator('.editor-report').getByRole('button', { name: 'Keep going' }).click();
  await expect(page.getByRole('status')).toHaveText('Solving…');
  await page.locator('.level-list').getByRole('button', { name: 'Cancel' }).click();
});
