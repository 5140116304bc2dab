import { drag } from './editor-support.ts';
import { expect, levelBox, openFile, press, test, violations } from './support.ts';

const meaning = (page, symbol) => page.getByRole('combobox', { name: `Meaning of ${symbol}` });
const answer = (page) => page.locator('.result:visible');
const picker = (page) => page.getByRole('region', { name: 'How should this file be read?' });
const accept = (page) => page.getByRole('button', { name: 'Read it this way' });
const rows = (page) => page.locator('.level-rows button');
const openFiles = (page, files) =>
  page.locator('.source input[type=file]').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );

async function settle(page, meanings = {}) {
  for (const [symbol, sense] of Object.entries(meanings)) {
    await meaning(page, symbol).selectOption(sense);
    await expect(meaning(page, symbol)).not.toHaveClass(/open/);
  }
  await expect(answer(page)).toHaveCount(0);
  await accept(page).click();
}

const WHOLE = '{"map": [[2, 1, 1, 1, 1, 1, 9], [0, 0, 0, 5, 5, 0, 0]]}';
const NO_START = 'map = [\n  [0,0,0,5,5,0,0],\n  [1,1,1,1,1,1,9],\n]\n';
const SAMPLE = '3 6\n######\n#X..O#\n######\n';

test.beforeEach(({ page }) => page.goto(''));

test('nothing is answered until a reading is accepted, through Undo and a reload', async ({
  page,
}) => {
  await openFile(page, 'one.json', WHOLE);
  await expect(picker(page)).toContainText(/meaning that is open.*1\s*5 cells/);
  await expect(accept(page)).toBeDisabled();
  await expect(page.locator('#fault')).toBeEmpty();
  expect(await violations(page)).toEqual([]);
  await meaning(page, '5').focus();
  await meaning(page, '5').selectOption('fragile');
  await expect(accept(page)).toBeEnabled();
  await expect(meaning(page, '5')).toBeFocused();
  await expect(page).not.toHaveURL(/#./);
  await settle(page);
  await expect(answer(page)).toHaveText('4 moves');
  await page.keyboard.press('Control+z');
  await expect(picker(page)).toBeVisible();
  await page.keyboard.press('Control+Shift+z');
  await expect(answer(page)).toHaveText('4 moves');
  await page.reload();
  await expect(answer(page)).toHaveText('4 moves');
  await expect(levelBox(page)).toHaveValue(WHOLE);
  await press(page, 'Change the legend');
  await settle(page, { 1: 'fragile' });
  await expect(answer(page)).toHaveText('Impossible');
});

test('a remembered legend is only an offer', async ({ page }) => {
  await openFile(page, 'one.json', WHOLE);
  await settle(page, { 5: 'fragile' });
  await expect(answer(page)).toHaveText('4 moves');
  await openFile(page, 'two.txt', '2 1 1 9\n0 5 5 0\n0 0 1 1');
  await expect(page.getByText('As you chose for an earlier file')).toBeVisible();
  await expect(meaning(page, '5')).toHaveValue('fragile');
  await settle(page);
  await expect(answer(page)).toHaveText('2 moves');
  await openFile(page, 'ours.txt', 'X.....O');
  await expect(page.locator('.legend-in-use')).toBeHidden();
});

test('offers that differ are pictures, in every mode and on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openFile(page, 'level.py', 'start = (0, 1)\nmap = [[1,1,1,1,9],[1,1,1,1,0],[0,0,1,0,0]]');
  const offers = page.locator('.offers button');
  await expect(offers).toHaveText([/row and column from 0/, /column and row from 0/]);
  for (const mode of ['Play', 'Search', 'Edit', 'Watch']) {
    await page.locator('.tabs').getByText(mode).click();
    await expect(offers).toHaveCount(2);
    await expect(picker(page)).toBeVisible();
    await expect(page.locator('body')).not.toContainText('--legend');
  }
  await offers.nth(1).click();
  await expect(page.getByRole('combobox', { name: 'Cells are' })).toHaveValue('column-row-0');
  await offers.nth(0).click();
  await settle(page);
  await expect(answer(page)).toHaveText('2 moves');
  await expect(page.getByRole('main')).toBeInViewport({ ratio: 0.9 });
});

test('a missing start is clicked, and outlasts a change of legend', async ({ page }) => {
  await openFile(page, 'level.py', NO_START);
  await settle(page, { 5: 'floor' });
  await expect(answer(page)).toHaveText('Unfinished');
  await drag(page, [2, 4]);
  await expect(answer(page)).toHaveText('2 moves');
  await press(page, 'Change the legend');
  await settle(page, { 5: 'void' });
  await expect(answer(page)).toHaveText('2 moves');
  await page.reload();
  await expect(page.locator('.legend-in-use')).toContainText('5=void');
  await expect(answer(page)).toHaveText('2 moves');
  await expect(levelBox(page)).toHaveValue(NO_START);
});

test('a board that is resized and mirrored takes a new legend', async ({ page }) => {
  await openFile(page, 'level.py', NO_START);
  await settle(page, { 5: 'floor' });
  await press(page, 'Resize');
  await press(page, 'Add a column at the left');
  await press(page, 'Mirror');
  await press(page, 'Start');
  await drag(page, [2, 4]);
  await press(page, 'Change the legend');
  await settle(page, { 5: 'fragile' });
  await expect(answer(page)).toHaveText('2 moves');
  await press(page, 'Convert');
  await page.locator('.menu:visible button').first().click();
  await expect(levelBox(page)).toHaveValue('2 8\n##EE####\nO..X...#\n');
});

test('a switch is wired beside the file’s text, and another tab follows', async ({
  page,
  context,
}) => {
  const text = '2 1 1 3 0 0 9\n1 1 1 1 0 0 0\n';
  await openFile(page, 'switch.txt', text);
  await settle(page, { 2: 'start', 3: 'soft' });
  await expect(answer(page)).toHaveText('Unfinished');
  const other = await context.newPage();
  await other.goto('');
  await expect(answer(other)).toHaveText('Unfinished');
  await drag(page, [1, 4]);
  await press(page, 'Appear');
  for (const cell of [5, 6]) await drag(page, [1, cell]);
  await expect(answer(page)).toHaveText('4 moves');
  await expect(levelBox(page)).toHaveValue(text);
  await expect(answer(other)).toHaveText('4 moves');
  await page.reload();
  await expect(answer(page)).toHaveText('4 moves');
});

test('a typo gets its place and no legend, and mended text drops a legend', async ({ page }) => {
  await levelBox(page).fill(SAMPLE.replace('X', 'Z'));
  await expect(page.locator('#fault')).toContainText(/Line 3, column 2.*Z.* is not a tile/);
  await expect(picker(page)).toBeHidden();
  await page.getByRole('combobox', { name: 'Format' }).selectOption('Read by a legend');
  await settle(page, { Z: 'start', '.': 'void', '#': 'floor' });
  await expect(page.locator('.legend-in-use')).toBeVisible();
  await levelBox(page).evaluate((box) => {
    box.focus();
    box.setSelectionRange(12, 13);
  });
  await page.keyboard.type('X');
  await expect(answer(page)).toHaveText('2 moves');
  await expect(page.locator('.legend-in-use')).toBeHidden();
});

test('one bad level hides no other, and an empty file says so', async ({ page }) => {
  await openFile(page, 'three.txt', SAMPLE + SAMPLE.replace('O', '0') + SAMPLE);
  await expect(rows(page)).toHaveText([/2 moves$/, /Needs mending/, /2 moves$/]);
  await expect(page.locator('#fault')).toContainText('Line 7, column 5');
  await rows(page).nth(2).click();
  await expect(answer(page)).toHaveText('2 moves');
  await openFile(page, 'empty.txt', '');
  await expect(page.locator('#fault')).toContainText('The text is empty');
});

test('many files open at once, in the order of their numbers', async ({ page }) => {
  await openFiles(page, { 'stage10.txt': 'X.....O', 'stage9.txt': 'SooT' });
  await expect(rows(page)).toHaveText([/stage9.*2 moves$/, /stage10.*4 moves$/]);
  await openFiles(page, { 'b.txt': '2111119\n0011100\n0000000', 'a.txt': '2119\n0110\n0000' });
  await settle(page);
  await expect(rows(page)).toHaveText([/2 moves$/, /4 moves$/]);
});

test('what the reader chose is said', async ({ page }) => {
  await levelBox(page).fill('SooT\noo');
  await expect(page.locator('.reading-notes')).toContainText('Line 2 is a short row');
  await levelBox(page).fill('SooT\noo--');
  await expect(page.locator('.reading-notes')).toBeHidden();
});
