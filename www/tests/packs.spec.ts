import { pathToFileURL } from 'node:url';
import { audit, card, gallery, openSection, playKeys, readyToPlay } from './library-support.ts';
import { drop, expect, fixSeed, levelBox, press, test } from './support.ts';

const NAME = 'Week </script><!-- <script> & "one"';
const HOSTILE = '<img src=x onerror=alert(1)>';
/** Level n is won by 2n moves to the right. */
const line = (n, title) => `1 ${3 * n + 1}\nX${'.'.repeat(3 * n - 1)}O\ntitle ${title}\n`;
const TITLES = ['One', 'Two', HOSTILE, 'Four', 'Five'];
const PACK = [`pack ${NAME}\n`, ...TITLES.map((title, at) => line(at + 1, title))].join('\n');

const maker = (page) => page.getByRole('dialog', { name: 'Make a pack' });
const rows = (page) => maker(page).getByRole('listbox').getByRole('option');
const row = (page, text) => rows(page).filter({ hasText: text });
const linkField = (page) => page.getByRole('textbox', { name: 'Link' });

async function expectOrder(page, titles) {
  const inOrder = (all) =>
    all
      .sort((a, b) => a.ariaPosInSet - b.ariaPosInSet)
      .map((each) => each.querySelector('.name').textContent);
  await expect.poll(() => rows(page).evaluateAll(inOrder)).toEqual(titles);
}

async function addText(page, text) {
  await maker(page).getByRole('textbox', { name: 'Paste levels or links' }).fill(text);
  await press(page, 'Add this text');
}

async function win(page, number) {
  await readyToPlay(page);
  await expect(page.getByRole('status')).toHaveText(`Level ${number} of 5`);
  await playKeys(page, 'RR'.repeat(number));
  await expect(page.getByRole('region', { name: 'You won' })).toBeVisible();
}

/** As another person, who closes the browser after the second level. */
async function finishAcrossRestart(playwright, launchOptions, profile, address) {
  const requests = [];
  const start = async () => {
    const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
    const page = await context.newPage();
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(address);
    await expect(gallery(page).getByRole('heading', { name: NAME })).toBeVisible();
    return page;
  };
  let page = await start();
  await expect(gallery(page).locator('.card-name')).toHaveText(TITLES);
  await expect(gallery(page)).not.toContainText('moves');
  await press(page, 'Begin');
  await win(page, 1);
  await press(page, 'Next level');
  await win(page, 2);
  await page.context().close();

  page = await start();
  await expect(gallery(page)).toContainText('2 of 5 won');
  await press(page, 'Continue');
  for (const number of [3, 4, 5]) {
    await win(page, number);
    await press(page, number < 5 ? 'Next level' : 'Your results');
  }
  const lines = TITLES.map((title, at) => `${at + 1}. ${title}: ${2 * at + 2} moves ★`);
  await expect(page.getByRole('group', { name: 'Summary' })).toHaveText(
    [NAME, '5 of 5 won, 5 perfect ★', ...lines].join('\n'),
  );
  await page.context().close();
  return requests.filter((url) => !/^(blob|data):/.test(url));
}

test('a pack of five is made and reordered, and finished from its link and its file @slow', async ({
  page,
  playwright,
  launchOptions,
}, info) => {
  await page.goto('');
  await press(page, 'More');
  await press(page, 'Make a pack');
  await page.getByRole('textbox', { name: 'Name of the pack' }).fill(NAME);
  await addText(page, [5, 1, 2, 4, 3].map((n) => line(n, TITLES[n - 1])).join('\n'));
  await expect(row(page, 'Five')).toContainText('10 moves');

  await row(page, 'Five').dragTo(row(page, HOSTILE));
  await expectOrder(page, ['One', 'Two', 'Four', HOSTILE, 'Five']);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Control+ArrowUp');
  await expectOrder(page, TITLES);

  await maker(page).getByRole('button', { name: 'Share' }).click();
  await expect(linkField(page)).toHaveValue(/#2/);
  const link = await linkField(page).inputValue();
  const saving = page.waitForEvent('download');
  await press(page, 'Save as a web page');
  const file = info.outputPath('pack.html');
  await (await saving).saveAs(file);

  await finishAcrossRestart(playwright, launchOptions, info.outputPath('first'), link);
  const address = pathToFileURL(file).href;
  const requests = await finishAcrossRestart(
    playwright,
    launchOptions,
    info.outputPath('second'),
    address,
  );
  expect(requests).toEqual([address, address]);

  await page.goto(address);
  await expect(gallery(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('?');
  await page.getByText('Open-source licences').click();
  await expect(page.getByText(/gifenc v\d/)).toBeVisible();
});

test('each change to a pack is marked, saved and undone', async ({ page }) => {
  await page.goto('');
  await levelBox(page).fill(PACK);
  await press(page, 'Arrange');
  await expectOrder(page, TITLES);
  await row(page, 'Two').click();
  for (const key of ['d', 'Control+ArrowDown', 'Control+ArrowDown', 'Home', 'Delete'])
    await page.keyboard.press(key);
  await expectOrder(page, ['Two', HOSTILE, 'Four', 'Two', 'Five']);
  await expect(row(page, 'Same as 1')).toHaveAttribute('aria-posinset', '4');

  await page.keyboard.press('F2');
  await page.keyboard.type('Deux');
  await row(page, 'Four').click();
  await addText(page, 'X#.O\ntitle Gap');
  await expect(row(page, 'Gap')).toContainText('Impossible');
  await press(page, 'Blank');
  await expect(row(page, 'Untitled')).toContainText('Unfinished');
  await fixSeed(page);
  await press(page, 'Generate');
  await expect(row(page, '(medium)')).toContainText(/\d+ moves/);
  await addText(page, 'X..?');
  await expect(maker(page)).toContainText('Line 1, column 4');
  expect(await audit(page)).toEqual([]);

  for (let step = 0; step < 3; step++) await press(page, 'Undo');
  const titles = ['Deux', HOSTILE, 'Four', 'Two', 'Five'];
  await expectOrder(page, titles);
  await page.reload();
  await press(page, 'Arrange');
  await expectOrder(page, titles);
});

test('a pack is drawn level by level without leaving the editor', async ({ page }) => {
  const title = page.getByRole('textbox', { name: 'Title', exact: true });
  const listed = page.locator('.level-rows button');
  await page.goto('');
  await press(page, 'More');
  await press(page, 'Make a pack');
  await addText(page, 'X..O');
  await expect(rows(page)).toHaveCount(1);
  await press(page, 'Edit the level');
  await title.fill('First');
  await expect(listed).toHaveText([/First/]);
  await expect(page.getByRole('button', { name: 'Arrange' })).toBeVisible();

  await press(page, 'Blank');
  await press(page, 'Blank maze');
  await expect(listed).toHaveText([/First/, /4×6/]);
  await expect(title).toHaveAttribute('placeholder', 'Level 2');
  await press(page, 'Undo');
  await expect(listed).toHaveText([/First/]);
});

test('a pack that was opened stays under Levels, and its link has a QR code', async ({ page }) => {
  await page.goto('');
  const link = await page.evaluate((text) => Tumblewall.link(text, { pack: true, base: '' }), PACK);
  await page.goto(`./${link}`);
  await card(page, 'Two').click();
  await win(page, 2);
  await press(page, 'Share');
  await page.getByRole('radio', { name: 'The pack' }).check();
  await expect(linkField(page)).toHaveValue(new RegExp(`/dist/${link}$`));
  await press(page, 'QR code');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  expect(await audit(page)).toEqual([]);

  await page.goto('./#1yODm2e5TVM');
  await openSection(page, 'Mine');
  await expect(card(page, NAME)).toContainText('1 of 5 won');
  await card(page, NAME).click();
  await win(page, 1);
});

test('a pack with an unfinished level is arranged, and takes dropped files', async ({ page }) => {
  await page.goto('');
  await levelBox(page).fill('pack Week\n\n1 4\nX...\ntitle Half\n\n1 4\nX..O\ntitle Whole\n');
  await press(page, 'Arrange');
  await expect(row(page, 'Half')).toContainText('Unfinished');
  await row(page, 'Half').click();
  await page.keyboard.press('Control+ArrowDown');
  await expectOrder(page, ['Whole', 'Half']);
  await expect(levelBox(page)).toHaveValue(
    'pack Week\n\n1 4\nX..O\ntitle Whole\n\n1 4\nX...\ntitle Half\n',
  );
  await drop(maker(page), {
    '10.txt': line(2, 'Ten'),
    '9.txt': line(1, 'Nine'),
    '1.py': '2 1 1 9',
  });
  await expectOrder(page, ['Whole', 'Half', 'Nine', 'Ten']);
  await expect(page.locator('.toast')).toBeVisible();
});
