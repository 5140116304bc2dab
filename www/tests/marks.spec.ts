import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { page as chinese } from '../src/words/languages/zh-Hans.ts';
import {
  drop,
  expect,
  levelBox,
  notice,
  played,
  press,
  solveInPage,
  test,
  violations,
} from './support.ts';

const LEVELS = '1 4\nX..O\n1 7\nX.....O\n1 3\nX.O\n';
const FILES = {
  'aná.txt': 'Solving...\nRR\nRRRR\nImpossible\n',
  '=<b>ben.txt': 'RLRR\nRRU\n',
};

const sheet = (page) => page.getByRole('dialog', { name: 'Check a program' });
const scores = (page) => sheet(page).locator('.marks-score');
const card = (page) => page.getByRole('region', { name: 'Verdict on this answer' });

test.beforeEach(async ({ page }) => {
  await page.goto('');
  await solveInPage(page, LEVELS);
});

test('outputs dropped on levels give the table, and a cell plays its answer', async ({ page }) => {
  await press(page, 'Levels');
  await drop(page.getByRole('dialog'), FILES);
  await expect(scores(page)).toHaveText(['0/3', '3/3']);
  await expect(page.locator('dialog')).toHaveCount(1);
  await expect(sheet(page)).toContainText('Skipped line 1');
  expect(await violations(page)).toEqual([]);

  const saved = page.waitForEvent('download');
  await press(page, 'Download as CSV');
  const [header, ben] = readFileSync(await (await saved).path(), 'utf8').split('\n');
  expect(header).toBe('\ufefffile,right,out of,level 1,level 2,level 3,notes');
  expect(ben).toMatch(/^'=<b>ben.txt,0,3,longer,illegal-move,missing,/);

  const cell = page.getByRole('button', { name: 'ben.txt, level 2' });
  await cell.click();
  await expect(card(page)).toContainText('=<b>ben.txt');
  await expect(notice(page)).toContainText('Move 3 (U) is illegal');
  expect(await played(page)).toBe('RR');
  await expect(levelBox(page)).toHaveValue(LEVELS);

  await page.goBack();
  await expect(cell).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await expect(card(page)).toContainText('Legal but longer');
});

test('a file that is too large to save is graded whenever it is added', async ({ page }) => {
  const file = test.info().outputPath('long.txt');
  writeFileSync(file, `${`${'Solving... '.repeat(100)}\n`.repeat(4000)}RR\nRRRR\nImpossible\n`);
  const add = () => sheet(page).locator('[type=file][multiple]').first().setInputFiles(file);
  await page.goto('#debug');
  await add();
  await expect(scores(page)).toHaveText(['3/3']);
  await page.reload();
  await expect(sheet(page)).toContainText('is not saved');
  await add();
  await expect(scores(page)).toHaveText(['3/3']);
});

test('a folder’s outputs are kept with what was set, through an edit and a reload', async ({
  page,
}) => {
  const folder = test.info().outputPath('class');
  for (const [student, text] of Object.entries({ ana: '2\n4\nImpossible\n', ben: 'RLRR\n' })) {
    mkdirSync(`${folder}/${student}`, { recursive: true });
    writeFileSync(`${folder}/${student}/out.txt`, text);
    writeFileSync(`${folder}/${student}/main.py`, 'print(2)');
    writeFileSync(`${folder}/${student}/a.out`, '\x7fELF\x02\x01\x01\0\0\0');
  }
  await page.goto('#debug');
  await sheet(page).locator('[webkitdirectory]').setInputFiles(folder);
  await expect(sheet(page).getByRole('rowheader')).toHaveText(['ana/out.txt', 'ben/out.txt']);
  await expect(scores(page)).toHaveText(['1/3', '0/3']);
  await page.getByRole('radio', { name: 'Their count' }).check();
  await expect(scores(page)).toHaveText(['3/3', '0/3']);
  await press(page, 'Remove class/ben/out.txt');
  await press(page, 'Close');
  await levelBox(page).press('ControlOrMeta+End');
  await page.keyboard.type('1 4\nX..O\n');
  await page.goto('#debug');
  await page.reload();
  await expect(scores(page)).toHaveText(['3/4']);
});

test('one output is graded and leaves the levels open, and a level replaces them', async ({
  page,
}) => {
  await drop(page.locator('body'), { 'out.txt': 'Welcome\nLoading it\nSolving...\nRR\n' });
  await expect(scores(page)).toHaveText(['1/3']);
  await press(page, 'Close');
  await expect(levelBox(page)).toHaveValue(LEVELS);
  await drop(page.locator('body'), { 'level.txt': '1 4\nO..X\n' });
  await expect(levelBox(page)).toHaveValue('1 4\nO..X\n');
});

test('the files outlast a change of language, and their notes follow it', async ({ page }) => {
  await drop(page.locator('body'), FILES);
  await expect(scores(page)).toHaveCount(2);
  await page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new Error('gone'));
  });
  await drop(sheet(page), { 'cy.txt': 'RR\n' });
  await expect(sheet(page)).toContainText('could not read it');
  await press(page, 'Close');

  for (const item of ['简体中文', chinese.commands.debug]) {
    await page.locator('.header .menu-anchor > button').click();
    await press(page, item);
  }
  await expect(page.locator('.marks-score')).toHaveText(['0/3', '3/3']);
  await expect(page.locator('.marks-note.problem')).toContainText(chinese.marks.unreadable);
});
