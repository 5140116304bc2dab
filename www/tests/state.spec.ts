// Ways in which work was once lost, answers went stale, or keys went astray, as a user meets them.
// unit/ has the same rules without a browser.

import { chooseTool, drag } from './editor-support.ts';
import { card, openSection, playKeys, readyToPlay } from './library-support.ts';
import {
  askForHelp,
  board,
  expect,
  expectLiveWorker,
  LEVELS,
  levelBox,
  notice,
  openFile,
  played,
  playInPage,
  press,
  solveInPage,
  test,
} from './support.ts';

const status = (page) => page.getByRole('status');
const title = (page) => page.locator('.summary h2');
const rows = (page) => page.locator('.level-rows button');
const tab = (page, name) => page.getByRole('tab', { name }).click();
const TWO = '1 4\nX..O\n1 7\nX.....O\n';

async function revisit(page) {
  await page.goto('about:blank');
  await page.goto('');
}

async function pick(page, section, level) {
  await openSection(page, section);
  await card(page, level).first().click();
  await readyToPlay(page);
}

async function paste(page, text) {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test.beforeEach(({ page }) => page.goto(''));

test.describe('no work is lost', { tag: '@slow' }, () => {
  test('a win after Solve from here and Restart is a score', async ({ page }) => {
    await pick(page, 'Bloxorz', 'First roll');
    await askForHelp(page, 'Solve from here');
    await expect.poll(() => played(page)).toBe('RRRR');
    await press(page, 'Try again');
    await page.keyboard.press('y');
    const redone = await played(page);
    await playKeys(page, 'RRRR');
    await openSection(page, 'Bloxorz');
    await expect(card(page, 'First roll')).toContainText('Perfect');
    expect(redone).toBe('');
  });

  test('winning moves can be shared after Watch and a reload', async ({ page }) => {
    await playInPage(page, LEVELS.line.text);
    await playKeys(page, 'RLRRRR');
    await tab(page, 'Watch');
    await page.reload();
    await expect(status(page)).toHaveText('4 moves');
    await press(page, 'Share');
    await page.getByLabel('My moves').check();
    await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/moves=RLR/);
  });

  test('Back, and Ctrl+Z in the box, return from a conversion', async ({ page }) => {
    await solveInPage(page, 'SooT\n');
    await press(page, 'Convert');
    await press(page, 'Convert to judge input');
    await expect(levelBox(page)).toHaveValue(/^3 6/);
    await page.goBack();
    await expect(levelBox(page)).toHaveValue('SooT\n');
    await page.goForward();
    await expect(levelBox(page)).toHaveValue(/^3 6/);
    await levelBox(page).press('Control+z');
    await expect(levelBox(page)).toHaveValue('SooT\n');
  });

  test('a file over 2 MB keeps its list through a reload, Back and a new visit', async ({
    page,
  }) => {
    await openFile(page, 'large.txt', `${TWO}${' '.repeat(3_000_000)}`);
    await expect(rows(page)).toHaveText([/2 moves/, /4 moves/]);
    await revisit(page);
    await expect(rows(page)).toHaveCount(2);
    await press(page, 'Tumblewall');
    await page.reload();
    await expect(status(page)).toHaveText(/moves$/);
    await page.goBack();
    await expect(rows(page).first()).toBeVisible();
  });

  test('a reload keeps the document, though the address changes meanwhile', async ({ page }) => {
    await openFile(page, 'two.txt', TWO);
    await expect(rows(page)).toHaveText([/2 moves/, /4 moves/]);
    await expect(page).toHaveURL(/#\w+$/);
    // The old page goes on to its second level while the new one is being fetched.
    await page.route('**/dist/', (route) => setTimeout(() => route.continue(), 1000));
    const loaded = page.waitForEvent('load');
    await rows(page)
      .last()
      .evaluate((row) => {
        setTimeout(() => row.click(), 200);
        location.reload();
      });
    await loaded;
    await expect(rows(page)).toHaveCount(2);
  });

  test('a file that the browser will not store is told of at once', async ({ page }) => {
    await page.evaluate(() => Object.defineProperty(globalThis, 'indexedDB', { value: undefined }));
    await openFile(page, 'two.txt', TWO);
    await expect(page.locator('.toast')).toContainText('would not store');
  });

  test('a broken paste, and the last key, outlast a visit', async ({ page }) => {
    await paste(page, 'X..?');
    await revisit(page);
    await expect(levelBox(page)).toHaveValue('X..?');
    await levelBox(page).press('Control+End');
    await page.keyboard.type('O');
    await page.reload();
    await expect(levelBox(page)).toHaveValue('X..?O');
  });

  test('an edited level of a pack reopens as itself', async ({ page }) => {
    await pick(page, 'Bloxorz', 'Sidestep');
    await press(page, 'More');
    await press(page, 'Edit this level');
    await expect(status(page)).toHaveText('10 moves');
    await chooseTool(page, 'Fragile');
    await drag(page, [1, 1]);
    await revisit(page);
    await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Sidestep');
    await openSection(page, 'Mine');
    await expect(card(page, 'Sidestep').locator('canvas')).toBeVisible();
  });

  test('yesterday’s game of the day is under Mine', async ({ page }) => {
    await page.clock.setFixedTime(new Date('2031-03-04T12:00'));
    await pick(page, 'Mazes', 'Level of the day');
    const first = await board(page).evaluate(async (element) => {
      element.move((await element.solve()).moves[0]);
      return element.played;
    });
    await page.clock.setFixedTime(new Date('2031-03-05T12:00'));
    await pick(page, 'Mazes', 'Level of the day');
    await pick(page, 'Mine', 'Maze of 4 Mar 2031');
    await expect.poll(() => played(page)).toBe(first);
  });
});

test.describe('no answer is stale', () => {
  test('the summary and the list share one search', async ({ page }) => {
    await expectLiveWorker(page);
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      globalThis.searches = [];
      Worker.prototype.postMessage = function (message) {
        const texts = message.name?.startsWith('solve') ? JSON.stringify(message.args) : '';
        searches.push(...(texts.match(/X\.{8}O/g) ?? []));
        post.call(this, message);
      };
    });
    await solveInPage(page, `1 10\nX........O\n${TWO}`);
    await expect(rows(page)).toHaveText([/6 moves/, /2 moves/, /4 moves/]);
    await expect(status(page)).toHaveText('6 moves');
    expect(await page.evaluate(() => searches.length)).toBe(1);
  });

  test('the judge’s output is not copied short of a fault', async ({ page }) => {
    await solveInPage(page, `${TWO}1 4\nX.?O\n${TWO}`);
    await expect(rows(page).nth(1)).toContainText('4 moves');
    await page.keyboard.press('j');
    await expect(page.locator('.toast')).toContainText('Mend line 6');
  });

  test('the debugger’s red card goes once the program passes', async ({ page }) => {
    const verdict = page.getByRole('region', {
      name: 'Verdict on your output',
      includeHidden: true,
    });
    const check = async (output) => {
      await page.getByRole('textbox', { name: 'Paste its output' }).fill(output);
      await press(page, 'Check my output');
    };
    await solveInPage(page, TWO);
    await page.getByRole('button', { name: 'Check your program' }).click();
    await page.getByRole('radio', { name: 'Their count' }).check();
    await check('2\n5\n');
    await press(page, 'Check again');
    await check('2\n4\n');
    await expect(page.getByRole('dialog')).toContainText('Every answer is right');
    await expect(verdict).toBeHidden();
  });

  test('Replay’s error goes with its level, and a format keeps the level', async ({ page }) => {
    await solveInPage(page, TWO);
    await page.getByText('Replay your own moves').click();
    await page.getByLabel('Your moves').fill('?');
    await press(page, 'Replay');
    await expect(page.locator('.fold .problem')).toContainText('Column 1');
    await rows(page).nth(1).click();
    await expect.soft(page.locator('.fold .problem')).toBeEmpty();
    await page.getByLabel('Format').selectOption('tumblewall');
    await expect(page.getByLabel('Format').locator('option').first()).toHaveText(
      'Detect the format',
    );
    await expect(title(page)).toHaveText('Level 2');
  });

  test('Watch’s speed does not carry into Play', async ({ page }) => {
    await solveInPage(page, `X${'.'.repeat(299)}O`);
    await page.getByLabel('Speed').selectOption('64');
    await tab(page, 'Play');
    await readyToPlay(page);
    await page.keyboard.press('g');
    await expect.poll(() => played(page)).not.toBe('');
    // However slow the frames are, normal speed makes at most one move in each.
    const movesInFiveFrames = await board(page).evaluate(async (element) => {
      const before = element.played.length;
      for (const _ of [1, 2, 3, 4, 5]) await new Promise(requestAnimationFrame);
      return [element.played.length - before, element.played.length];
    });
    expect(movesInFiveFrames[0]).toBeLessThanOrEqual(5);
    expect(movesInFiveFrames[1]).toBeLessThan(200);
  });

  test('an illegal move has the number that the counter gives it', async ({ page }) => {
    await solveInPage(page, LEVELS.split.text);
    await page.getByText('Replay your own moves').click();
    await page.getByLabel('Your moves').fill('RRXXXXU');
    await press(page, 'Replay');
    await expect(notice(page)).toContainText('Move 3 (U) is illegal');
    await expect(board(page).locator('.counter')).toHaveText('2 / 3');
  });
});

test.describe('keys', () => {
  test('after a click on a row or a button, Space is the board’s', async ({ page }) => {
    await solveInPage(page, `${LEVELS.line.text}\n${LEVELS.split.text}`);
    await tab(page, 'Play');
    await press(page, 'Show the level’s text');
    await rows(page).nth(1).click();
    await expect(page.getByRole('button', { name: 'Swap cubes' })).toBeVisible();
    await playKeys(page, 'RR');
    await page.keyboard.press('Space');
    expect(await played(page)).toBe('RRX');
    await askForHelp(page, 'Hint');
    await page.keyboard.press('Space');
    expect(await played(page)).toBe('RRXX');
  });

  test('a long list is one Tab stop, with keys of its own', async ({ page }) => {
    await openFile(page, 'many.txt', '1 4\nX..O\n'.repeat(5000));
    await rows(page).first().focus();
    await page.keyboard.press('Tab');
    await expect(page.locator('.level-rows :focus')).toHaveCount(0);
    for (const key of ['Shift+Tab', 'End', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await expect(title(page)).toHaveText('Level 4999');
  });

  test('Restart and Go back are spoken', async ({ page }) => {
    const speech = board(page).locator('.unseen[aria-live]');
    await playInPage(page, LEVELS.trap.text);
    await playKeys(page, 'LL');
    await press(page, 'Go back');
    await expect(speech).toContainText('At move 1. Lying on');
    await press(page, 'Restart');
    await expect(speech).toContainText('At the start. Upright at');
  });

  test('Back closes a dialog, and leaves the page behind it', async ({ page }) => {
    await solveInPage(page, LEVELS.line.text);
    await press(page, 'Share');
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(levelBox(page)).toHaveValue(LEVELS.line.text);
    await page.goBack();
    await expect(page).toHaveTitle(/^First light/);
  });
});
