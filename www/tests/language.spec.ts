// Which language a reader gets, and typing through an input method. views.spec.ts has the words.

import { readFileSync } from 'node:fs';
import {
  board,
  expect,
  LEVELS,
  levelBox,
  played,
  playInPage,
  press,
  solveInPage,
  test,
} from './support.ts';

const language = (page) => expect(page.locator('html'));
const source = (page) => page.locator('#source');

async function choose(page, name) {
  await page.locator('.header .menu-anchor > button').click();
  await press(page, name);
}

test('a change of language keeps the work, reaches other tabs and lasts', async ({
  page,
  context,
}) => {
  await playInPage(page, LEVELS.line.text);
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/#/);
  const address = page.url();
  const other = await context.newPage();
  await other.goto('');
  await press(other, 'Levels');

  await choose(page, '简体中文');
  await language(page).toHaveAttribute('lang', 'zh-Hans');
  await expect(board(page).locator('.score')).toHaveText('1 步 · 最少 4 步');
  // Only one listener is left to hear the key.
  await page.keyboard.press('ArrowRight');
  expect(await played(page)).toBe('RR');
  expect(page.url()).toBe(address);

  await expect(other.getByRole('dialog')).toContainText('Mine');
  await press(other, 'Close');
  await language(other).toHaveAttribute('lang', 'zh-Hans');
  await other.close();

  await page.getByRole('tab', { name: '演示' }).click();
  await source(page).press('Control+End');
  await source(page).pressSequentially('title A');
  await choose(page, 'English');
  await expect(page.locator('.summary h2')).toHaveText('A');
  await page.keyboard.press('Control+z');
  await expect(levelBox(page)).not.toHaveValue(/title A/);

  await choose(page, '简体中文');
  await page.reload();
  await expect(page.getByRole('status')).toHaveText('4 步');
});

test('a change of language keeps the playback’s place, and whether it plays', async ({ page }) => {
  const counter = board(page).locator('.counter');
  await page.goto('');
  await solveInPage(page, `X${'.'.repeat(599)}O\n`);
  await expect(counter).toContainText('/ 400');
  await board(page).evaluate((element) => element.seek(200));
  await choose(page, '简体中文');
  await expect(counter).toHaveText('200 / 400');
  await board(page).getByRole('button', { name: '播放' }).click();
  await choose(page, 'English');
  await expect(board(page).getByRole('button', { name: 'Pause' })).toBeVisible();
  expect((await played(page)).length).toBeGreaterThanOrEqual(200);
});

test('a stored choice of language, as a release wrote it, is read', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('tumblewall/language', 'zh-Hans'));
  await page.goto('');
  await language(page).toHaveAttribute('lang', 'zh-Hans');
  await expect(page.locator('.toast')).toBeHidden();
});

test('a change of language keeps a search, and what was pasted into the debugger', async ({
  page,
}) => {
  await page.goto('');
  await page.getByRole('tab', { name: 'Search' }).click();
  await page.getByLabel('Algorithm', { exact: true }).selectOption('astar');
  await press(page, 'Pause');
  await board(page).evaluate((element) => element.seek(20));
  await expect(page.locator('.counts')).toContainText('19 expanded');
  await choose(page, 'Check a program');
  await page.getByLabel('Paste its output').fill('12');
  await press(page, 'Close');

  await choose(page, '简体中文');
  await expect(page.getByLabel('算法', { exact: true })).toHaveValue('astar');
  await expect(page.locator('.counts')).toContainText('19 已扩展');
  await expect(page.locator('.frontier .mark').first()).toHaveClass(/waiting/);
  await press(page, '分享');
  await page.getByRole('radio', { name: '图片' }).check();
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'SVG')]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/<title>第一缕晨光<.*>路径两端</s);
  await press(page, '关闭');
  await choose(page, '检查程序');
  await expect(page.getByLabel('粘贴程序的输出')).toHaveValue('12');
});

test('the editor of an earlier language no longer follows the theme', async ({ page }) => {
  await page.goto('');
  await page.getByRole('tab', { name: 'Edit' }).click();
  const earlier = await page.locator('.editor').elementHandle();
  await choose(page, '简体中文');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('.editor')).toHaveAttribute('data-dark');
  expect(await earlier.getAttribute('data-dark')).toBeNull();
});

test('a board follows the nearest lang, and keeps its place when that changes', async ({
  page,
}) => {
  await page.goto('embed.html');
  await page.evaluate((level) => {
    const one = (rest) => `<tumblewall-board mode="play" ${rest}>${level}</tumblewall-board>`;
    document.body.innerHTML = `${one('id=plain')}<div lang="zh_TW" id="around"><p id="host"></p>${one('id=own lang=fr')}</div>`;
    document.querySelector('#host').attachShadow({ mode: 'open' }).innerHTML = one('id=deep');
  }, LEVELS.line.text);
  const score = (id) => expect(page.locator(`#${id} .score`));
  await score('deep').toHaveText('0 步 · 最少 4 步');
  for (const id of ['plain', 'own']) await score(id).toHaveText('0 moves · shortest 4');

  await page.locator('#deep').evaluate((element) => element.move('RRR') && element.undo());
  await page.locator('#around').evaluate((element) => element.removeAttribute('lang'));
  await score('deep').toHaveText('2 moves · shortest 4');
  await page.locator('#deep').evaluate((element) => element.redo());
  await score('deep').toHaveText('3 moves · shortest 4');

  await page.locator('#plain').evaluate((element) => element.setAttribute('level', 'X..'));
  await expect(page.locator('#plain .failure')).toContainText('Line 1');
  await page.locator('html').evaluate((element) => element.setAttribute('lang', 'zh'));
  await expect(page.locator('#plain .failure')).toContainText('第 1 行');
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('an iframe is in Chinese, unless its address says otherwise', async ({ page }) => {
    await page.goto('embed.html#1szgUBQ5g2Hw3fI');
    await expect(page.getByRole('button', { name: '播放' })).toBeVisible();
    await expect(page.getByRole('link')).toHaveText('在 Tumblewall 中打开');
    await page.goto('embed.html?lang=en#1szgUBQ5g2Hw3fI');
    await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
    await expect(page.getByRole('link')).not.toHaveAttribute('href', /lang/);
  });

  test('a snippet names its language, and is in view above its preview', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto('');
    await page.getByRole('tab', { name: '搜索' }).click();
    await press(page, 'Share');
    await page.getByRole('radio', { name: '嵌入' }).check();
    const snippet = page.getByRole('textbox', { name: '嵌入代码' });
    await expect(snippet).toHaveValue(/<tumblewall-board [^>]*lang="zh-Hans"/);
    await expect(snippet).toBeInViewport();
    await page.getByRole('radio', { name: 'Markdown' }).check();
    await expect(snippet).toHaveValue(/^lang zh-Hans$/m);
  });

  test('a tutorial leads to its translation, until English is chosen', async ({ page }) => {
    await page.goto('tutorials/iterative-deepening.html', { waitUntil: 'commit' });
    await expect(page.locator('h1')).toContainText('迭代加深');
    await page.getByRole('link', { name: 'English' }).click();
    await expect(page.locator('h1')).toContainText('Iterative deepening');
    await page.goto('');
    await language(page).toHaveAttribute('lang', 'en');
  });

  test('only our own level has its title translated, and the judge’s output is as it was', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto('');
    await expect(page.locator('.summary h2')).toHaveText('第一缕晨光');
    await source(page).fill('X.O\ntitle First light\n');
    await expect(page.getByRole('status')).toHaveText('无解');
    await expect(page.locator('.summary h2')).toHaveText('First light');
    await source(page).blur();
    await page.keyboard.press('j');
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe('Impossible\n');
  });
});

test('what an input method is composing is not read, and its keys are no shortcuts', async ({
  page,
}) => {
  await page.goto('');
  await levelBox(page).fill(`${LEVELS.line.text}title A`);
  const title = page.locator('.summary h2');
  await expect(title).toHaveText('A');
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });

  await compose('guan');
  await expect(levelBox(page)).toHaveValue(/Aguan$/);
  await levelBox(page).dispatchEvent('keydown', { key: 'z', ctrlKey: true, isComposing: true });
  await page.waitForTimeout(600);
  await expect(title).toHaveText('A');
  await session.send('Input.insertText', { text: '关' });
  await expect(title).toHaveText('A关');

  await page.getByRole('tab', { name: 'Edit' }).click();
  await page.getByRole('textbox', { name: 'Title' }).press('End');
  await compose('ka');
  await page.waitForTimeout(300);
  await expect(levelBox(page)).toHaveValue(/A关\n?$/);
  await session.send('Input.insertText', { text: '卡' });
  await expect(levelBox(page)).toHaveValue(/A关卡\n$/);
});
