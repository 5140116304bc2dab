import { expect, expectDrawn, LEVELS, SCRIPT, tag, test } from './sites/host.ts';
import { snippet } from './sites/manual.ts';
import { middleOf, stillPicture, swipe } from './support.ts';

const LINE = LEVELS.line.text;
const frame = (board) => board.locator('[part=board]');

for (const width of [320, 700, 1200]) {
  test(`nothing shifts at ${width} pixels, whenever the script comes`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 700 });
    const css = `:root { --height: 5px } ${snippet('Plain HTML', 'css')}`;
    const board = await open(`<style>${css}</style>${tag(LINE)}<p>After</p>`);
    const place = async () => Math.round((await page.getByText('After').boundingBox()).y);
    const before = await place();
    await page.addScriptTag({ url: 'tumblewall.js' });
    for (const change of [{}, { mode: 'play' }, { controls: false }, { level: 'X...' }]) {
      await board.evaluate((it, to) => Object.assign(it, to).ready.catch(() => {}), change);
      expect(await place()).toBe(before);
    }
    expect((await board.boundingBox()).width).toBe(width - 16);
  });
}

test('the theme follows the page unless it is set', async ({ page, open }) => {
  const board = await open(SCRIPT + tag(LINE));
  await expect(frame(board)).toHaveCSS('color-scheme', 'light');
  await expectDrawn(board);
  const light = await stillPicture(board);
  await page.addStyleTag({ content: 'body { color: oklch(0.9 0 0); background: black }' });
  await expect(frame(board)).toHaveCSS('color-scheme', 'dark');
  expect((await stillPicture(board)) === light).toBe(false);
  await board.evaluate((it) => it.setAttribute('theme', 'light'));
  await expect(frame(board)).toHaveCSS('color-scheme', 'light');
  expect((await stillPicture(board)) === light).toBe(true);
});

test('properties, parts and a height apply, even when they come late', async ({ page, open }) => {
  const board = await open(SCRIPT + tag(LINE));
  const purplePixels = () =>
    board.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const isPurple = (at) => data[at] > data[at + 1] + 30 && data[at + 2] > data[at] + 30;
      return data.filter((_, at) => at % 4 === 0 && isPurple(at)).length;
    });
  await expectDrawn(board);
  expect(await purplePixels()).toBe(0);
  await page.addStyleTag({ content: snippet('Styling', 'css') });
  await expect.poll(purplePixels).toBeGreaterThan(500);
  expect((await frame(board).boundingBox()).height).toBe(300);
  await expect(board.locator('[part=controls]')).toHaveCSS('border-top-width', '0px');
});

for (const deviceScaleFactor of [1.25, 1.5]) {
  test.describe(() => {
    test.use({ deviceScaleFactor });
    test(`the canvas has the screen's pixels at a ratio of ${deviceScaleFactor}`, async ({
      open,
    }) => {
      const board = await open(SCRIPT + tag(LINE, 'style="width:603px"'));
      await expectDrawn(board);
      const errors = await board.locator('canvas').evaluate((canvas) => {
        const box = canvas.getBoundingClientRect();
        return ['width', 'height'].map((side) => canvas[side] - box[side] * devicePixelRatio);
      });
      for (const error of errors) expect(Math.abs(error)).toBeLessThan(1);
    });
  });
}

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  for (const [mode, stroke, distance] of [
    ['watch', 'flick', 140],
    ['play', 'drag', 72],
    ['play', 'flick', 140],
  ]) {
    test(`a ${stroke} on a board to ${mode} scrolls the page`, async ({ page, open }) => {
      const board = await open(`${SCRIPT + tag(LINE, `mode="${mode}"`)}<div style="height:300vh">`);
      await expectDrawn(board);
      await swipe(page, { ...(await middleOf(board.locator('canvas'))), y: 200 }, [0, -distance]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
    });
  }
});
