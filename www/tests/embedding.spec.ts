// The recipes of docs/embedding.md, and the ways in which hosts break embeds.

import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { marked } from 'marked';
import {
  DIST,
  expect,
  expectDrawn,
  html,
  LEVELS,
  movesMade,
  SCRIPT,
  solution,
  tag,
  test,
  winWithKeys,
} from './sites/host.ts';
import { snippet } from './sites/manual.ts';
import { solveInPage } from './support.ts';

const PLAIN = snippet('Plain HTML', 'html');
const MARKDOWN = marked.parse(snippet('Markdown', 'markdown'));
const POLICY = snippet('Content security policy', 'csp');
const under = (policy) => ({ headers: { 'content-security-policy': policy } });

async function expectPlaysItself(board) {
  const moves = await solution(board);
  expect(moves).toMatch(/^[UDLR]+$/);
  await expectDrawn(board);
  await board.evaluate((it) => it.setAttribute('speed', 16));
  await expect.poll(() => movesMade(board)).toBe(moves);
}

test('the HTML recipe works under a sub-path, with the script as its only file', async ({
  page,
  open,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await expectPlaysItself(await open(PLAIN, { prefix: '/a/b/' }));
  // With no .wasm to fetch, no host can give it the wrong type.
  const fetched = requests.filter((url) => /^http/.test(url) && !url.endsWith('icon.svg'));
  expect(fetched).toEqual([page.url(), `${page.url()}tumblewall.js`]);
});

test('the script works from another origin, with a wrong type, and has its worker', async ({
  page,
  open,
  host,
}) => {
  const elsewhere = await host({ headers: { 'content-type': 'application/octet-stream' } });
  await expectPlaysItself(await open(PLAIN.replace('src="', `src="${elsewhere}`)));
  await expect.poll(() => page.workers()).toHaveLength(1);
});

test('a page opened from file:// works, and so does the site', async ({ page }, info) => {
  copyFileSync(join(DIST, 'tumblewall.js'), info.outputPath('tumblewall.js'));
  writeFileSync(info.outputPath('lesson.html'), html(PLAIN));
  await page.goto(pathToFileURL(info.outputPath('lesson.html')).href);
  await expectPlaysItself(page.locator('tumblewall-board'));
  await page.goto(pathToFileURL(join(DIST, 'index.html')).href);
  await solveInPage(page, LEVELS.line.text);
  await expect(page.getByRole('status')).toHaveText('4 moves');
});

test('the Markdown recipe plays, and keeps its arrow keys from the page', async ({
  page,
  open,
}) => {
  const pager = `<script>turns = 0; addEventListener('keydown', () => turns++)</script>`;
  await winWithKeys(page, await open(pager + MARKDOWN));
  expect(await page.evaluate(() => turns)).toBe(0);
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('ArrowRight');
  expect(await page.evaluate(() => turns)).toBe(1);
});

test('a theme that swaps pages without loading them gets new boards', async ({ page, open }) => {
  const board = await open(MARKDOWN);
  await solution(board);
  await page.evaluate(() => {
    const next = '<pre><code class="language-tumblewall">O..X</code></pre>';
    document.body.replaceWith(new DOMParser().parseFromString(next, 'text/html').body);
  });
  expect(await solution(board)).toBe('LL');
});

test('the reference’s script runs', async ({ page, open }) => {
  const board = await open(SCRIPT + tag(LEVELS.line.text));
  await page.evaluate(`(async () => { ${snippet('Properties and methods', 'js')} })()`);
  expect(await movesMade(board)).toBe('RRRR');
});

for (const [name, extra, workers] of [
  ['the smallest policy', '', 0],
  ['a policy that allows the worker', '; worker-src blob:', 1],
  ['Trusted Types', "; worker-src blob:; require-trusted-types-for 'script'; trusted-types", 0],
]) {
  test(`a board is styled and plays under ${name}`, async ({ page, open }) => {
    const board = await open(MARKDOWN, under(POLICY + extra));
    await winWithKeys(page, board);
    await expect(board).toHaveCSS('display', 'grid');
    await expect(page.locator('pre')).toBeHidden();
    if (workers) await expect.poll(() => page.workers()).toHaveLength(workers);
  });
}

test('where wasm is refused, a board shows its level and says why', async ({ open }) => {
  const board = await open(PLAIN, under(POLICY.replace("'wasm-unsafe-eval'", '')));
  await expect(board.getByRole('alert')).toContainText("'wasm-unsafe-eval'");
  await expect(board.locator('pre')).toContainText('X...##');
});

test('the iframe recipe fills its frame, plays, and opens the full page', async ({
  page,
  open,
  host,
}) => {
  const site = await host({ prefix: '/tumblewall/' });
  await open(snippet('An iframe', 'html').replace('https://example.org/tumblewall/', site));
  const frame = page.frameLocator('iframe');
  const board = frame.locator('tumblewall-board');
  await expect(board).toHaveAttribute('loop');
  await expect(board.locator('[part=board]')).toHaveCSS('color-scheme', 'dark');
  await board.evaluate((it) => it.removeAttribute('loop'));
  await expectPlaysItself(board);
  const box = await page.locator('iframe').boundingBox();
  expect(await board.locator('[part=board]').boundingBox()).toEqual({
    ...box,
    height: box.height - 24,
  });
  const opening = page.context().waitForEvent('page');
  await frame.getByRole('link', { name: 'Open in Tumblewall' }).click();
  const { length } = await solution(board);
  await expect((await opening).getByRole('status')).toHaveText(`${length} moves`);
});

test('the link under a frame opens what the frame shows', async ({ page, baseURL }) => {
  const opener = page.getByRole('link', { name: 'Open in Tumblewall' });
  for (const [query, options] of [
    ['mode=play', '&mode=play'],
    ['moves=right x2', '&check=1OVYvp&moves=RR'],
  ]) {
    await page.goto(`embed.html?${query}#1yODm2e5TVM`);
    await expect(opener).toHaveAttribute('href', `${baseURL}#1yODm2e5TVM${options}`);
  }
});

test('the recipe for sites without scripts links to a level to play', async ({ page }) => {
  await page.setContent(marked.parse(snippet('Where scripts are stripped', 'markdown')));
  await page.goto(`./${await page.locator('a:has(img)').evaluate((it) => it.hash)}`);
  await expect(page.getByRole('button', { name: 'Move left' })).toBeVisible();
});

test('the iframe page explains a missing or cut level, and follows its address', async ({
  page,
}) => {
  await page.goto('embed.html');
  await expect(page.getByText('This address holds no level')).toBeVisible();
  await page.goto('embed.html#1yODm2e5T');
  await expect(page.getByRole('alert')).toContainText('link');
  await page.goto('embed.html#1yODm2e5TVM&mode=play');
  await winWithKeys(page, page.locator('tumblewall-board'));
});

test('the site asks nothing of another origin, and fits a strict policy', async ({
  page,
  context,
  host,
}) => {
  const policy =
    "default-src 'self' blob: data:; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  const [site, other] = [await host(under(policy)), await host()];
  const strays = [];
  context.on('request', (request) => strays.push(request.url()));
  page.on('console', (line) => /Content Security/i.test(line.text()) && strays.push(line.text()));
  await page.goto(site);
  await solveInPage(page, LEVELS.maze.text);
  await page.goto(`${site}embed.html?src=${other}level.txt`);
  await expect(page.getByText('This address holds no level')).toBeVisible();
  await page.goto(`${site}embed.html#1yODm2e5TVM`);
  const board = page.locator('tumblewall-board');
  await board.evaluate((it, link) => it.setAttribute('level', link), `${other}#1yODm2e5TVM`);
  expect(await solution(board)).toBe('RR');
  expect(strays.filter((url) => !url.replace('blob:', '').startsWith(site))).toEqual([]);
});

test('no page of the site loads anything from another origin', async ({ page, host }) => {
  const site = await host();
  const requests = [];
  page.on('request', (request) => requests.push(request.url().replace('blob:', '')));
  const pages = readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith('.html'));
  expect(pages).toContain('index.html');
  for (const name of pages) await page.goto(site + name);
  expect(new Set(requests.map((url) => new URL(url).origin))).toEqual(
    new Set([new URL(site).origin]),
  );
});
