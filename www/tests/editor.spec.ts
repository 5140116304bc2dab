import {
  chooseTool,
  drag,
  drawSwitchLevel,
  editInPage,
  editorCanvas,
  spotsOf,
  startBlank,
} from './editor-support.ts';
import {
  board,
  expect,
  fixSeed,
  levelBox,
  middleOf,
  press,
  stillPicture,
  swipe,
  test,
  violations,
  winCard,
} from './support.ts';

const status = (page) => page.getByRole('status');
const report = (page) => page.locator('.editor-report');
const drawing = (page) => stillPicture(page.locator('.editor-canvas'));

async function edit(page, text, result) {
  await editInPage(page, text);
  await expect(status(page)).toHaveText(result);
}

async function type(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a level with a switch is drawn, wired and won', async ({ page }) => {
  await editInPage(page);
  await drawSwitchLevel(page);
  await expect(levelBox(page)).toHaveValue(/###X\.\.H--O#+\n[#\n]+switch 5,7 toggle 5,8 5,9\n$/);
  await expect(report(page)).toContainText('Shortest solutions1Never needednothing');
  await page.getByRole('tab', { name: 'Play' }).click();
  await expect(board(page).getByRole('application')).toBeFocused();
  await type(page, 'ArrowRight ArrowRight ArrowRight ArrowRight');
  await expect(winCard(page)).toContainText('Perfect!');
});

test('verbs, unwiring and split targets', async ({ page }) => {
  await edit(page, '2 6\nXs+-.O\nT.....\n', 'Unfinished');
  await expect(report(page)).toContainText('A soft switch at 1,2 works no bridge.');
  await chooseTool(page, 'Wire');
  await drag(page, [1, 2]);
  await press(page, 'Come and go');
  await drag(page, [1, 3], [1, 4]);
  await drag(page, [1, 3]);
  await press(page, 'Appear');
  await drag(page, [1, 4]);
  await drag(page, [2, 1]);
  for (const column of [2, 3]) await drag(page, [2, column]);
  await expect(page.locator('.toolbox')).toContainText('have to be apart');
  for (const column of [6, 3]) await drag(page, [2, column]);
  await expect(levelBox(page)).toHaveValue(/\nswitch 1,2 on 1,4\nsplit 2,1 to 2,6 2,3\n$/);
  await chooseTool(page, 'Resize');
  await press(page, 'Add a row at the top');
  await press(page, 'Mirror');
  await expect(levelBox(page)).toHaveValue(
    '3 6\n######\nO.-.sX\n.....T\nswitch 2,5 on 2,3\nsplit 3,6 to 3,1 3,4\n',
  );
});

test('a tap on the gap straight after placing a switch asks for its verb', async ({ page }) => {
  await edit(page, '1 7\nX..##.O\n', 'Impossible');
  await chooseTool(page, 'Soft');
  await drag(page, [1, 2]);
  await expect(page.locator('.verbs')).toBeVisible();
  await expect(page.locator('.verbs [aria-pressed=true]')).toHaveCount(0);
  await drag(page, [1, 4]);
  await expect(page.locator('.toolbox')).toContainText('First choose what the switch does.');
  await press(page, 'Appear');
  await drag(page, [1, 4]);
  await expect(levelBox(page)).toHaveValue('1 7\nXs.-#.O\nswitch 1,2 on 1,4\n');
});

test('a change of language keeps the tool, and the switch being wired', async ({ page }) => {
  await edit(page, '1 7\nX..##.O\n', 'Impossible');
  await chooseTool(page, 'Soft');
  await drag(page, [1, 2]);
  await press(page, 'Appear');
  for (const language of ['简体中文', 'English']) {
    await page.locator('.header .menu-anchor > button').click();
    await press(page, language);
  }
  await expect(page.locator('.palette [aria-pressed=true]')).toHaveText('Soft');
  await drag(page, [1, 4]);
  await expect(levelBox(page)).toHaveValue(/switch 1,2 on 1,4\n$/);
});

test('walls are built by dragging and clicking, and erased', async ({ page }) => {
  await editInPage(page);
  await startBlank(page, 'maze');
  await expect(status(page)).toHaveText('9 moves');
  await drag(page, [0.5, 5.5], [4.5, 5.5]);
  await expect(status(page)).toHaveText('Impossible');
  await drag(page, [4, 5.5]);
  await expect(status(page)).toHaveText('9 moves');
  await expect(report(page)).toContainText('Never needed3 walls');
  await chooseTool(page, 'Erase');
  await drag(page, [2, 1], [2, 0]);
  await expect(status(page)).toHaveText('2 moves');
});

test('undo and redo go by strokes, and cover typing', async ({ page }) => {
  const [typed, filled, erased] = ['X###\n####\n###O', 'X..#\n...#\n###O', 'X..#\n####\n###O'].map(
    (rows) => `3 4\n${rows}\n`,
  );
  await edit(page, typed, 'Impossible');
  await press(page, 'Rectangle');
  await drag(page, [2, 3], [3, 4], [1, 2]);
  await drag(page, [2, 1]);
  await expect(levelBox(page)).toHaveValue(filled);
  await chooseTool(page, 'Erase');
  await drag(page, [2, 1], [2, 4]);
  await expect(levelBox(page)).toHaveValue(erased);
  await levelBox(page).fill('3 4\nX..');
  await expect(status(page)).toHaveText('Not read');
  await press(page, 'Undo');
  await expect(levelBox(page)).toHaveValue(erased);
  await type(page, 'Control+z Control+z Control+z');
  await expect(levelBox(page)).toHaveValue(typed);
  await type(page, 'Control+Shift+z Control+y');
  await expect(levelBox(page)).toHaveValue(filled);
});

test('the other levels of a document outlast a half-made one', async ({ page }) => {
  await edit(page, '1 4\nX..O\n1 7\nX.....O\n1 4\nO..X\n0 0\n', '2 moves');
  await page.locator('.level-rows button').nth(1).click();
  await expect(status(page)).toHaveText('4 moves');
  await drag(page, [1, 7]);
  await expect(report(page)).toContainText('no goal');
  await expect(levelBox(page)).toHaveValue('1 4\nX..O\n1 7\nX......\n1 4\nO..X\n0 0\n');
  await levelBox(page).fill('1 4\nX..O\n1 6\nX.....\n1 4\nO..X\n0 0\n');
  await expect(report(page)).toContainText('1×6');
  await chooseTool(page, 'Goal');
  await drag(page, [1, 4]);
  await page.getByRole('textbox', { name: 'Title' }).pressSequentially('<b>a b');
  await expect(levelBox(page)).toHaveValue(
    '1 4\nX..O\n1 6\nX..O..\ntitle <b>a b\n1 4\nO..X\n0 0\n',
  );
  await expect(page.locator('.level-rows button')).toHaveCount(3);
});

test('a half-made level can be left and found again, and is not taken for another', async ({
  page,
}) => {
  const rows = page.locator('.level-rows button');
  await edit(page, '1 4\nX..O\n1 7\nX.....O\n1 4\nO..X\n', '2 moves');
  await rows.nth(1).click();
  await expect(status(page)).toHaveText('4 moves');
  await drag(page, [1, 7]);
  await expect(rows).toHaveText([/2 moves/, /Needs mending/, /2 moves/]);
  await press(page, 'Share');
  await expect(page.getByRole('dialog')).toContainText('Finish the level first');
  await press(page, 'Close');
  await rows.nth(0).click();
  await expect(status(page)).toHaveText('2 moves');
  await page.getByRole('tab', { name: 'Play' }).click();
  await press(page, 'Show the level’s text');
  await rows.nth(1).click();
  await expect(status(page)).toHaveText('Not solved');
  await expect(rows.nth(1)).toHaveAttribute('aria-current', 'true');
  await page.getByRole('button', { name: 'Finish it' }).press('Enter');
  await expect(page.getByRole('tab', { name: 'Edit' })).toBeFocused();
  await expect(report(page)).toContainText('no goal');
  await press(page, 'Undo');
  await expect(rows).toHaveCount(3);
});

test('Play does not begin with the route that was watched before editing', async ({ page }) => {
  await editInPage(page);
  const seen = await page.getByRole('tab', { name: 'Play' }).evaluate((tab) => {
    tab.click();
    return !!document.querySelector('main > tumblewall-board').shadowRoot.querySelector('.watch');
  });
  expect(seen).toBe(false);
});

test('a large drawing, repainted only where it changed, is as one painted afresh', async ({
  page,
}) => {
  await edit(page, `X${'.'.repeat(298)}O\n${`${'.'.repeat(300)}\n`.repeat(150)}`, '202 moves');
  const before = await drawing(page);
  const { x, y } = await middleOf(editorCanvas(page));
  await chooseTool(page, 'Erase');
  await page.mouse.move(x - 200, y);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 90, { steps: 4 });
  await page.mouse.up();
  const patched = await drawing(page);
  expect(patched).not.toBe(before);
  await page.reload();
  await expect(status(page)).toHaveText('202 moves');
  expect(await drawing(page)).toBe(patched);
});

test('on a phone on its side, the drawing and every tool are in view', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await editInPage(page);
  await chooseTool(page, 'Resize');
  const parts = await page.locator('.tabs, .editor-canvas canvas, .editor button:visible').all();
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
});

test('the last level’s result is not given while another is being read', async ({ page }) => {
  await edit(page, 'X..O', '2 moves');
  const said = await levelBox(page).evaluate(async (box) => {
    box.value = 'X.....O';
    for (const type of ['input', 'blur']) box.dispatchEvent(new Event(type));
    // The page is drawn in a microtask, which ends before the reader can answer.
    await Promise.resolve();
    return document.querySelector('.editor-report .result').textContent;
  });
  expect(said).toBe('Solving…');
  await expect(status(page)).toHaveText('4 moves');
});

test('the keyboard draws both puzzles, and is told what it does', async ({ page }) => {
  await edit(page, '2 4\n####\n####\n', 'Unfinished');
  await type(page, 'f Shift+ArrowRight Shift+ArrowRight o ArrowRight Space ArrowLeft s Space');
  await type(page, '2 ArrowDown Space');
  await expect(page.locator('.editor [aria-live]')).toContainText('Row 2 column 3: absent bridge');
  await type(page, 'Escape x ArrowLeft ArrowLeft Shift+ArrowUp');
  await expect(levelBox(page)).toHaveValue('2 4\nX.sO\nX#-#\nswitch 1,3 off 2,3\n');
  await startBlank(page, 'maze');
  await type(page, 'w');
  await expect(status(page)).toHaveText('1 move');
});

test('nothing gives the answer away until it is asked for', async ({ page }) => {
  await edit(page, '2 4\nX..O\n....\n', '2 moves');
  await expect(report(page)).toContainText('4 tiles');
  const plain = await drawing(page);
  for (const name of ['Route', 'Unneeded']) {
    await press(page, name);
    expect(await drawing(page)).not.toBe(plain);
    await press(page, name);
    expect(await drawing(page)).toBe(plain);
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true });

  test('one finger draws, and two zoom without drawing', async ({ page }) => {
    await edit(page, '3 7\nX#####O\n#######\n#######\n', 'Impossible');
    const [from, to, low] = await spotsOf(page, [
      [1, 2],
      [1, 6],
      [3, 4],
    ]);
    await swipe(page, from, [to.x - from.x, 0]);
    await expect(status(page)).toHaveText('4 moves');
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...offsets) => {
      const touchPoints = offsets.map((dx, id) => ({ id, x: low.x + dx, y: low.y }));
      return session.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    const fit = page.getByRole('button', { name: 'Fit the board' });
    await expect(fit).toBeHidden();
    await touch('touchStart', -20);
    await touch('touchStart', -20, 20);
    for (const gap of [40, 60]) await touch('touchMove', -gap, gap);
    await touch('touchEnd');
    await expect(fit).toBeVisible();
    await expect(levelBox(page)).toHaveValue('3 7\nX.....O\n#######\n#######\n');
  });

  test('every control is large enough, and axe finds nothing', async ({ page }) => {
    await edit(page, '1 5\nXs-.O\n', 'Unfinished');
    for (const tool of ['Floor', 'Wire', 'Resize']) {
      await chooseTool(page, tool);
      if (tool === 'Wire') await drag(page, [1, 2]);
      const sides = await page
        .locator('.editor button:visible')
        .evaluateAll((all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]));
      expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect(await violations(page)).toEqual([]);
    }
    await expect(editorCanvas(page)).toBeVisible();
  });
});

test('Make it harder is one step of Undo, or says that it found nothing', async ({ page }) => {
  const text = '4 5\n.....\n.XO..\n.....\n.....\n';
  const [status, hint] = [page.getByRole('status'), page.locator('.toolbox .hint')];
  await editInPage(page, text);
  await expect(status).toHaveText('3 moves');
  await fixSeed(page);
  await press(page, 'Make it harder');
  await expect(hint).toHaveText(/^Changed \d tiles?: from 3 to \d+ moves\.$/);
  await expect(status).toHaveText((await hint.textContent()).match(/\d+ moves/)[0]);
  await press(page, 'Undo');
  await expect(levelBox(page)).toHaveValue(text);

  await levelBox(page).fill('X..O');
  await expect(status).toHaveText('2 moves');
  await press(page, 'Make it harder');
  await expect(hint).toContainText('Found no small change');
});
