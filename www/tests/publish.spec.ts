import { readFile } from 'node:fs/promises';
import { marked } from 'marked';
import { GifReader } from 'omggif';
import { drag } from './editor-support.ts';
import {
  expect,
  LEVELS,
  levelBox,
  openFile,
  press,
  shareAs,
  solveInPage,
  test,
} from './support.ts';

const TITLE = '<img src=x onerror="window.hacked=1"> & </tumblewall-board>';

async function openShared(page, name) {
  await page.goto('');
  await solveInPage(page, `${LEVELS.line.text}title ${TITLE}\n`);
  await expect(page.getByRole('status')).toHaveText('4 moves');
  await shareAs(page, name);
}

async function save(page, kind) {
  await expect(page.getByRole('button', { name: 'GIF' })).toBeEnabled();
  const saving = page.waitForEvent('download');
  await press(page, kind);
  return readFile(await (await saving).path());
}

for (const kind of ['HTML', 'Markdown', 'iframe']) {
  test(`the ${kind} snippet gives the board that was previewed`, async ({
    page,
    context,
    baseURL,
  }) => {
    await openShared(page, 'Embed');
    await page.getByRole('radio', { name: 'A challenge' }).check();
    await expect(page.getByRole('dialog').getByRole('button', { name: 'Help' })).toBeVisible();
    await page.getByRole('radio', { name: kind }).check();
    const box = page.getByLabel('Snippet');
    await expect(box).toHaveValue(
      {
        HTML: /<tumblewall-board mode/,
        Markdown: /```tumblewall\ntumblewall\n/,
        iframe: /<iframe/,
      }[kind],
    );
    const snippet = await box.inputValue();

    const blog = await context.newPage();
    await blog.goto(`${baseURL}../`);
    await blog.setContent(kind === 'Markdown' ? marked(snippet) : snippet);
    const host = kind === 'iframe' ? blog.frameLocator('iframe') : blog;
    await expect(host.locator('.score')).toHaveText('0 moves · shortest 4');
    // A level of three rows needs less than a board's usual height.
    expect((await host.locator('[part=board]').boundingBox()).height).toBeLessThan(420);
    await expect(blog.locator('img')).toHaveCount(0);
  });
}

test('the GIF shows the block rolling from the start to the goal', async ({ page }) => {
  await openShared(page, 'Picture');
  const gif = new GifReader(await save(page, 'GIF'));
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const middles = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, pixels);
    let [sum, count] = [0, 0];
    for (let at = 0; at < pixels.length; at += 4) {
      if (pixels[at] - pixels[at + 2] > 110)
        [sum, count] = [sum + ((at / 4) % gif.width), count + 1];
    }
    return sum / count / gif.width;
  });
  expect(middles.length).toBeGreaterThan(4 * 5);
  expect(middles[0]).toBeLessThan(0.25);
  expect(middles.at(-1)).toBeGreaterThan(0.75);
  // Up to the last roll's end, after which the block sinks.
  const rolling = middles.slice(0, 4 * 5);
  expect(rolling).toEqual(rolling.toSorted((a, b) => a - b));
});

test('the PNG and the SVG are the same picture, with the title as text', async ({ page }) => {
  await openShared(page, 'Picture');
  const [png, svg] = [await save(page, 'PNG'), await save(page, 'SVG')];
  const result = await page.evaluate(
    async ([png, svg]) => {
      const pixelsOf = async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(360, 120).getContext('2d');
        context.drawImage(image, 0, 0, 360, 120);
        return context.getImageData(0, 0, 360, 120).data;
      };
      const a = await pixelsOf(`data:image/png;base64,${png}`);
      const b = await pixelsOf(`data:image/svg+xml,${encodeURIComponent(svg)}`);
      return {
        difference: a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length,
        shades: new Set(a).size,
        title: new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('title')
          .textContent,
      };
    },
    [png.toString('base64'), svg.toString()],
  );
  expect(result.difference).toBeLessThan(3);
  expect(result.shades).toBeGreaterThan(50);
  expect(result.title).toBe(TITLE);
});

test('Share says truly what is on the screen, in every form', async ({ page }) => {
  await page.goto('');
  await solveInPage(page, LEVELS.line.text);
  await page.getByText('Replay your own moves').click();
  await page.getByLabel('Your moves').fill('RRU');
  await press(page, 'Replay');
  await shareAs(page, 'Picture');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('They watch 2 moves, and then an illegal one.');
  await expect(dialog).toContainText('The GIF plays the moves before the illegal one.');
  await expect(dialog.getByText('impossible')).toBeHidden();
  await dialog.getByLabel('The solution').check();
  await expect(dialog).toContainText('The GIF plays the solution.');
  await dialog.getByLabel('A challenge').check();
  await expect(dialog).toContainText('The board, with no route.');
  await expect(dialog.getByRole('button', { name: 'GIF' })).toBeHidden();
});

test('Share warns of an impossible level, and saves the text of an unfinished one', async ({
  page,
}) => {
  await page.goto('');
  await solveInPage(page, 'X.O\n');
  await press(page, 'Share');
  await expect(page.getByText('This level is impossible')).toBeVisible();
  await press(page, 'Close');
  await solveInPage(page, 'X...\n');
  await press(page, 'Share');
  const saving = page.waitForEvent('download');
  await press(page, 'Save as a file');
  expect(await readFile(await (await saving).path(), 'utf8')).toBe('X...\n');
});

async function saved(page, label) {
  const saving = page.waitForEvent('download');
  await press(page, label);
  const file = await saving;
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

test('a pack is shared without its unfinished levels, though the first is one', async ({
  page,
}) => {
  const levels = ['X...', 'X..O', 'X.....', 'X.....O'].map((row) => `bloxorz\n${row}\n`);
  await page.goto('');
  await openFile(page, 'file.txt', ['pack Week one\n', ...levels].join('\n'));
  const [rows, dialog] = [page.locator('.level-rows button'), page.getByRole('dialog')];
  const link = dialog.getByRole('textbox', { name: 'Link' });
  await expect(dialog.locator('.card-note')).toHaveText([
    /Unfinished/,
    /Not won/,
    /Unfinished/,
    /Not won/,
  ]);
  await press(page, 'Close');
  await page.getByRole('tab', { name: 'Watch' }).click();
  await rows.nth(1).click();
  await shareAs(page, 'The pack');
  await expect(dialog).toContainText('Levels 1 and 3 are left out');
  await expect(link).toHaveValue(/#./);
  const address = await link.inputValue();
  await press(page, 'Close');

  await rows.nth(0).click();
  await press(page, 'Share');
  await expect(dialog).toContainText('Levels 1 and 3 are left out');
  await expect(link).toHaveValue(address);
  const { name, text } = await saved(page, 'Save as a web page');
  expect(name).toBe('week-one.html');
  expect(text).toContain(new URL(address).hash);

  await page.goto('about:blank');
  await page.goto(address);
  await expect(dialog).toContainText(/Week one\s*0 of 2 won/);
});

test('a saved file holds what was drawn beside a text', async ({ page }) => {
  const grid = '[\n  [0,0,0,5,5,0,0],\n  [1,1,1,1,1,1,9],\n]\n';
  const answer = page.locator('.result:visible');
  await page.goto('');
  await openFile(page, 'levels.py', `first = ${grid}second = ${grid}`);
  await page.getByRole('combobox', { name: 'Meaning of 5' }).selectOption('floor');
  await press(page, 'Read it this way');
  await expect(answer).toHaveText('Unfinished');
  await drag(page, [2, 4]);
  await expect(answer).toHaveText('2 moves');
  await press(page, 'Share');
  await page.getByRole('radio', { name: 'The pack' }).check();
  await expect(page.getByRole('dialog')).toContainText('Level 2 is left out');
  const { text } = await saved(page, 'Save all as a file');
  await press(page, 'Close');

  await openFile(page, 'saved.txt', text);
  await expect(levelBox(page)).toHaveValue(text);
  await expect(page.locator('.level-rows button')).toHaveText([
    /2 moves/,
    /Needs mending|Unfinished/,
  ]);
});
