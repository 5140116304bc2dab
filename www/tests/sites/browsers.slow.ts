import { createRequire } from 'node:module';
import { marked } from 'marked';
import { launch } from 'puppeteer-core';
import { findProgram } from '../../build/chromium.mjs';
import { colours, expect, html, LEVELS, test } from './host.ts';
import { manual, snippet } from './manual.ts';

const BOARD_NEEDS = [
  'webassembly.fixed-width-SIMD',
  'webassembly.bulk-memory-operations',
  'webassembly.reference-types',
  'api.DecompressionStream',
  'api.ShadowRoot.adoptedStyleSheets',
  'api.AbortSignal.throwIfAborted',
  'css.at-rules.container',
  'css.at-rules.media.range_syntax',
  'css.types.length.container_query_length_units',
  'css.types.color.color-mix',
  'javascript.builtins.Array.findLast',
];
const PAGE_NEEDS = [...BOARD_NEEDS, 'html.global_attributes.popover', 'css.selectors.has'];

test('the oldest browsers that the docs name have all that we use', () => {
  const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const rows = manual('docs/hosting.md').table('What');
  for (const [index, features] of [BOARD_NEEDS, PAGE_NEEDS].entries()) {
    const [, chrome, firefox, safari] = rows[index];
    const oldest = { chrome, edge: chrome, firefox, safari, safari_ios: safari };
    for (const feature of features) {
      const { support } = feature.split('.').reduce((group, key) => group[key], data).__compat;
      for (const [browser, version] of Object.entries(oldest)) {
        const since = Number.parseFloat([support[browser]].flat()[0].version_added);
        expect.soft(since, `${feature} in ${browser}`).toBeLessThanOrEqual(Number(version));
      }
    }
  }
});

// Playwright drives only its own build of Firefox, so this goes through WebDriver BiDi.
test('the page and an embed solve and draw in Firefox', async ({ host }, info) => {
  const lesson = html(marked.parse(snippet('Markdown', 'markdown')));
  const headers = { 'content-security-policy': snippet('Content security policy', 'csp') };
  const executablePath = findProgram(['firefox-esr', 'firefox']);
  const firefox = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  try {
    const page = await firefox.newPage();
    const errors = [];
    await page.setViewport({ width: 1200, height: 800 });
    page.on('pageerror', (error) => errors.push(error.message));
    const expectDrawn = (board) =>
      expect.poll(() => page.$eval(board, colours).catch(() => 0)).toBeGreaterThan(20);

    await page.goto(await host());
    await page.locator('.source textarea').fill(LEVELS.maze.text);
    await page.locator('button ::-p-text(Solve)').click();
    const status = () => page.$eval('[role=status]', (it) => it.textContent);
    await expect.poll(status).toBe('12 moves');
    await expectDrawn('main tumblewall-board');
    await page.screenshot({ path: info.outputPath('page.png') });
    expect(errors).toEqual([]);

    await page.goto(await host({ files: { 'index.html': lesson }, headers }));
    const { moves } = await page.$eval('tumblewall-board', (it) => it.solve());
    await expectDrawn('tumblewall-board');
    await page.$eval('tumblewall-board', (it) => it.focus());
    const keys = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
    for (const letter of moves) await page.keyboard.press(keys[letter]);
    const notice = (it) => it.shadowRoot.querySelector('[part=notice]').textContent;
    await expect.poll(() => page.$eval('tumblewall-board', notice)).toContain('Won in 11 moves');
    await page.screenshot({ path: info.outputPath('embed.png') });
  } finally {
    await firefox.close();
  }
});
