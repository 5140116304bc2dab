import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { spaceFrames } from './frames.ts';
import { chinesePages, said } from './language-support.ts';

export { expect };

export const test = base.extend({
  /** The milliseconds between an animation's frames, or 0 for the browser's own rate. */
  frameGap: [0, { option: true }],
  context: async ({ context, frameGap }, use) => {
    // One that is used again would keep them.
    await context.clearPermissions();
    if (frameGap) await context.addInitScript(spaceFrames, frameGap);
    await use(context);
  },
  /** Every test fails on an uncaught error in its page. */
  page: async ({ page, locale }, use) => {
    if (locale.startsWith('zh')) chinesePages.add(page);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const LEVELS = {
  plain: { text: 'X.....\n......\n...O..\n', length: 4 },
  line: { text: 'X.....O\n', moves: 'RRRR' },
  maze: {
    text: '1 3\n15 7 11 12 11 6\n11 12 11 6 11 4\n3 14 15 9 10 12\n13 11 10 10 10 14\n0 0\n',
    moves: 'SEEENEENNWWN',
  },
  drawn: {
    text: '+---+---+---+\n| S |       |\n+---+   +   +\n|   |\n+---+---+---+\n',
    moves: 'ESEE',
  },
  // Rolling left onto the switch takes the only bridge away for good.
  trap: { text: 's..X++.++O\nswitch 1,1 off 1,5 1,6\n', moves: 'RRRR' },
  split: { text: 'X..T###....O\nsplit 1,4 to 1,11 1,8\n' },
};

export const board = (page) => page.locator('main > tumblewall-board');
export const played = (page) => board(page).evaluate((element) => element.played);
export const notice = (page) => board(page).locator('.notice');
/** Even in Play, which hides it. */
export const levelBox = (page) =>
  page.getByRole('textbox', { name: said(page, 'Level'), exact: true, includeHidden: true });
export const press = (page, name) =>
  page.getByRole('button', { name: said(page, name), exact: true }).click();

export async function askForHelp(page, kind) {
  await press(page, 'Help');
  await press(page, kind);
}

/** From the first screen, into our first pack. */
export const playOurs = (page) => page.locator('.start .primary').click();

export const winCard = (page) => page.getByRole('region', { name: said(page, 'You won') });

/** Opens the Share dialog at Link, Embed or Picture. */
export async function shareAs(page, how) {
  await press(page, 'Share');
  await page.getByRole('radio', { name: said(page, how) }).check();
}

export async function solveInPage(page, text) {
  await levelBox(page).fill(text);
  await press(page, 'Solve');
  await expect(page.getByRole('status')).toHaveText(
    /moves?$|Impossible|Unknown|Not solved|步$|无解|未求解/,
  );
}

export async function playInPage(page, text) {
  await page.goto('');
  await solveInPage(page, text);
  await page.getByRole('tab', { name: 'Play' }).click();
  await expect(board(page).getByRole('application')).toBeFocused();
}

export async function drop(target, files) {
  await target.evaluate((element, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
      dataTransfer.items.add(new File([text], name));
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

export async function openFile(page, name, bytes) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(bytes) };
  await page.locator('.source input[type=file]').setInputFiles(file);
}

/** From now on, whatever the page generates has the seed 1. */
export function fixSeed(page) {
  return page.evaluate(() => {
    Math.random = () => 1.5e-6;
  });
}

/** The canvas's pixels, as text that can be compared. */
export function picture(host) {
  return host
    .locator('canvas')
    .first()
    .evaluate((canvas) => canvas.toDataURL());
}

/** The picture once it has stopped changing. */
export async function stillPicture(host) {
  let last = '';
  const isStill = async () => {
    const before = last;
    // A busy machine may have drawn no frame since.
    await host.evaluate(() => new Promise(requestAnimationFrame));
    last = await picture(host);
    return last === before;
  };
  await expect.poll(isStill, { intervals: [350] }).toBe(true);
  return last;
}

/** A stroke of a real finger, which the browser may also take for scrolling. */
export async function swipe(page, from, [dx, dy]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [from]);
  for (const part of [0.25, 0.5, 0.75, 1]) {
    await touch('touchMove', [{ x: from.x + dx * part, y: from.y + dy * part }]);
  }
  await touch('touchEnd', []);
  await session.detach();
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits until jobs go to the worker. While a busy machine is slow to start it, they stay in the page. */
export async function expectLiveWorker(page) {
  const solvesInWorker = async () => {
    const post = Worker.prototype.postMessage;
    let isUsed = false;
    Worker.prototype.postMessage = function (message) {
      isUsed ||= message.type === 'start';
      post.call(this, message);
    };
    await Tumblewall.solve('X..O');
    Worker.prototype.postMessage = post;
    return isUsed;
  };
  await expect.poll(() => page.evaluate(solvesInWorker)).toBe(true);
}

/** A hall with 60 scattered switches that are all needed, which no search finishes. */
export function endlessLevel() {
  const rows = Array.from({ length: 40 }, () => Array(64).fill('.'));
  const lines = [`.${'#'.repeat(63)}`, `.${'-'.repeat(60)}..O`];
  rows[0][0] = 'X';
  for (let index = 0; index < 60; index++) {
    const row = 1 + ((index * index) % 37);
    rows[row][index] = 's';
    lines.push(`switch ${row + 1},${index + 1} toggle 42,${index + 2}`);
  }
  return `${rows.map((row) => row.join('')).join('\n')}\n${lines.join('\n')}\n`;
}

/** What axe finds wrong with the page, or with what a selector picks, one line for each rule. */
export async function violations(page, selector = undefined) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  // The whole result is slow to make, and to send.
  return page.evaluate(async (within) => {
    const results = await globalThis.axe.run(within ?? document, { resultTypes: ['violations'] });
    return results.violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
    );
  }, selector);
}
