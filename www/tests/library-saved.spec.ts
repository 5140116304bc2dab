import { readFileSync } from 'node:fs';
import { card, gallery, openSection, playKeys, readyToPlay } from './library-support.ts';
import {
  board,
  expect,
  LEVELS,
  levelBox,
  openFile,
  played,
  playInPage,
  press,
  test,
} from './support.ts';

const sample = (name) => readFileSync(new URL(`library-samples/${name}`, import.meta.url), 'utf8');
const toast = (page) => page.locator('.toast');
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function records(page, kind) {
  const all = Object.entries(await stored(page)).filter(([key]) => key.includes(`/2/${kind}/`));
  return all.map(([, value]) => JSON.parse(value));
}

/** A new visit, with nothing in its address. */
async function revisit(page) {
  await page.goto('about:blank');
  await page.goto('');
}

async function visitWith(page, storage) {
  await page.goto('');
  await page.evaluate((entries) => void Object.assign(localStorage, entries), storage);
  await revisit(page);
}

async function importText(page, text) {
  const file = { name: 'work.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await gallery(page).locator('input[type=file]').setInputFiles(file);
}

test('a game goes on after a reload, on a later visit, and when its level is chosen again', async ({
  page,
}) => {
  await page.goto('');
  await openSection(page, 'Bloxorz');
  await card(page, 'Sidestep').click();
  await readyToPlay(page);
  await playKeys(page, 'RRR');
  await page.reload();
  await expect.poll(() => played(page)).toBe('RRR');
  await revisit(page);
  await press(page, 'Continue Level 4 of 36');
  await readyToPlay(page);
  await expect.poll(() => played(page)).toBe('RRR');

  await openSection(page, 'Bloxorz');
  await card(page, 'First roll').click();
  await expect.poll(() => played(page)).toBe('');
  await openSection(page, 'Bloxorz');
  await card(page, 'In progress').click();
  await readyToPlay(page);
  await playKeys(page, 'RDRDLDL');
  await expect.poll(() => records(page, 'best')).toMatchObject([{ length: 10, perfect: true }]);
});

test('a win that was watched or helped is no score, even after a reload', async ({ page }) => {
  await playInPage(page, LEVELS.line.text);
  await page.keyboard.press('g');
  await expect.poll(() => played(page)).toBe('RRRR');
  await page.keyboard.press('z');
  await expect.poll(() => records(page, 'game')).toMatchObject([{ moves: 'RRR', helped: true }]);
  await page.reload();
  await expect.poll(() => played(page)).toBe('RRR');
  await playKeys(page, 'R');
  await expect.poll(() => records(page, 'game')).toMatchObject([{ won: true }]);
  await page.getByRole('tab', { name: 'Watch' }).click();
  await expect(board(page)).toHaveAttribute('mode', 'watch');
  await expect.poll(() => played(page)).toBe('RRRR');
  expect(await records(page, 'best')).toEqual([]);
});

test('a document is renamed, duplicated, deleted and restored, with names as text', async ({
  page,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  const part = (name) => gallery(page).getByRole('region', { name }).locator('.card-name');
  await playInPage(page, `${LEVELS.line.text}title ${markup}\n`);
  await openSection(page, 'Mine');
  await expect(part('Your work')).toHaveText([markup]);
  await expect(gallery(page).locator('img')).toHaveCount(0);

  await press(page, 'Rename');
  await page.keyboard.press('Escape');
  await press(page, 'Rename');
  await page.keyboard.type('Plank $& co');
  await page.keyboard.press('Enter');
  await expect(card(page, 'Plank $& co')).toBeFocused();
  await gallery(page).getByRole('button', { name: 'More' }).click();
  await press(page, 'Duplicate');
  await expect(part('Your work')).toHaveText(['Plank $& co (copy)', 'Plank $& co']);
  await gallery(page).getByRole('button', { name: 'Delete' }).first().click();
  await revisit(page);
  await openSection(page, 'Mine');
  await expect(part('Bin')).toHaveText(['Plank $& co (copy)']);
  await press(page, 'Restore');
  await expect(part('Bin')).toHaveCount(0);
  await card(page, '(copy)').click();
  await expect(page.locator('.summary h2')).toHaveText(markup);
});

test('two tabs follow each other, and a file goes back to what it held', async ({
  page,
  context,
}) => {
  await page.goto('');
  await openFile(page, 'one.txt', 'X..O\n');
  await expect(page.getByRole('status')).toHaveText('2 moves');
  const other = await context.newPage();
  await other.goto('');
  await expect(levelBox(other)).toHaveValue('X..O\n');
  await levelBox(other).press('Control+Home');
  await other.keyboard.press('ArrowRight');
  await other.keyboard.type('...');
  await expect(page.getByRole('status')).toHaveText('4 moves');
  await openSection(page, 'Mine');
  await gallery(page).getByRole('button', { name: 'More' }).click();
  await press(page, 'Go back to what it held when opened');
  for (const tab of [page, other]) await expect(levelBox(tab)).toHaveValue('X..O\n');
  await press(page, 'Close');
  await openFile(page, 'one.txt', 'X..O\n');
  await openSection(page, 'Mine');
  await expect(gallery(page).locator('.card-name')).toHaveText(['one.txt']);
});

test('Open a file takes an export, and a pack’s web page', async ({ page }) => {
  await page.goto('');
  await openFile(page, 'work.json', sample('export-2.json'));
  await expect(toast(page)).toHaveText('Imported 6 items.');
  await openFile(page, 'week.txt', 'pack Week\n\nX..O\ntitle One\n\nX.....O\ntitle Two\n');
  await expect(gallery(page).locator('.card-name')).toHaveText(['One', 'Two']);
  await press(page, 'Close');
  await press(page, 'Share');
  await page.getByRole('radio', { name: 'The pack' }).check();
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Save as a web page'),
  ]);
  await page.goto('about:blank');
  await page.goto('./#1yODm2e5TVM');
  await openFile(page, 'week.html', readFileSync(await saved.path()));
  await expect(gallery(page).locator('.card-name')).toHaveText(['One', 'Two']);
});

test('storage of version 1 is read, and exported as today’s', async ({ page }) => {
  await visitWith(page, JSON.parse(sample('storage-1.json')));
  await expect(levelBox(page)).toHaveValue('X...\n.?');
  await openSection(page, 'Bloxorz');
  await expect(card(page, 'First roll')).toContainText('Perfect: 4 moves');
  await press(page, 'Mazes');
  await expect(card(page, 'First push')).toContainText('In progress');
  await press(page, 'Mine');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  const exported = readFileSync(await download.path(), 'utf8');
  const { version, document } = JSON.parse(exported);
  const texts = Object.values(document).map(({ now }) => now.text);
  expect([version, texts.sort()]).toEqual([2, ['1 4\nX..O\ntitle Plank\n', 'X...\n.?']]);
});

test('an import merges, and says what became of it', async ({ page }) => {
  const file = sample('export-1.json');
  await playInPage(page, LEVELS.line.text);
  await openSection(page, 'Mine');
  await importText(page, 'X..O');
  await expect(toast(page)).toContainText('work.json is not an export');

  await importText(page, file);
  await expect(toast(page)).toHaveText('Imported 4 items.');
  await expect(card(page, 'Plank')).toBeVisible();
  await expect(card(page, 'Untitled')).toHaveCount(2);
  await importText(page, file.replace('"length": 4', '"length": 9'));
  await expect(toast(page)).toContainText('already here');
});

const TROUBLES = {
  'blocks saving': () =>
    Object.defineProperty(globalThis, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  'storage is full': () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        for (;;) localStorage.setItem(String(localStorage.length), 'x'.repeat(size));
      } catch {}
    }
  },
};

for (const [notice, cause] of Object.entries(TROUBLES)) {
  test(`the page works on when told "${notice}"`, async ({ page }) => {
    await page.addInitScript(cause);
    await page.goto('');
    await levelBox(page).fill(LEVELS.line.text);
    await expect(toast(page)).toContainText(notice);
    await expect(page.getByRole('status')).toHaveText('4 moves');
    await openSection(page, 'Bloxorz');
    await card(page, 'First roll').click();
    await readyToPlay(page);
    await playKeys(page, 'RRRR');
    await openSection(page, 'Bloxorz');
    await expect(card(page, 'First roll')).toContainText('Perfect');
  });
}
