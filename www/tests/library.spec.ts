import { audit, card, gallery, openSection, playKeys, readyToPlay } from './library-support.ts';
import {
  board,
  expect,
  fixSeed,
  levelBox,
  openFile,
  played,
  press,
  solveInPage,
  test,
} from './support.ts';

const title = (page) => page.locator('.summary h2');

test('a pack is played in order, and the gallery shows each score', async ({ page }) => {
  await page.goto('');
  await openSection(page, 'Bloxorz');
  await card(page, 'First roll').click();
  await readyToPlay(page);
  await expect(page.getByRole('button', { name: 'Next level' })).toBeHidden();
  await playKeys(page, 'RRRR');
  await press(page, 'Next level');
  await expect(title(page)).toHaveText('So near');
  await readyToPlay(page);
  await playKeys(page, 'DUDRU');
  await expect(page.getByRole('button', { name: 'Next level' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('Round the corner');

  await openSection(page, 'Bloxorz');
  await expect(card(page, 'First roll')).toContainText('Perfect: 4 moves');
  await expect(card(page, 'So near')).toContainText('Best: 5 moves');
  await expect(card(page, 'Round the corner')).toHaveAttribute('aria-current', 'true');
  await expect(gallery(page)).toContainText('2 of 36 won');
});

test('a file of thousands of levels is shown a page at a time, and drawn as it is seen', async ({
  page,
}) => {
  await page.goto('');
  const levels = Array.from({ length: 3000 }, (_, at) => `1 4\nX..O\ntitle Nr ${at + 1}\n`);
  await openFile(page, 'many.txt', levels.join(''));
  await expect(title(page)).toHaveText('Nr 1');
  await openSection(page, 'This file');
  await expect(card(page, 'Nr 1').first().locator('canvas')).toBeVisible();
  await expect(card(page, 'Nr 60').locator('canvas')).toHaveCount(0);
  await gallery(page).getByRole('spinbutton', { name: 'Page' }).fill('50');
  await page.keyboard.press('Enter');
  await card(page, 'Nr 3000').click();
  await expect(title(page)).toHaveText('Nr 3000');
  await readyToPlay(page);
});

test('New level makes one of the chosen puzzle and difficulty', async ({ page }) => {
  await page.goto('');
  await fixSeed(page);
  await openSection(page, 'Mine');
  await gallery(page).getByLabel('Puzzle').selectOption({ label: 'Maze' });
  await gallery(page).getByLabel('Difficulty').selectOption({ label: 'Easy' });
  await press(page, 'New level');
  await expect(title(page)).toHaveText('Maze 1 (easy)');
});

test('the gallery has today’s level, and its score', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2031-03-04T23:50'));
  await page.goto('');
  await openSection(page, 'Mazes');
  await card(page, 'Level of the day').click();
  await expect(title(page)).toHaveText('Maze of 4 Mar 2031');
  await readyToPlay(page);
  await board(page).evaluate(async (element) => element.move((await element.solve()).moves));
  expect(await played(page)).not.toBe('');
  await openSection(page, 'Mazes');
  await expect(card(page, 'Level of the day')).toContainText('Perfect');
});

for (const colorScheme of ['light', 'dark']) {
  test.describe(`on a ${colorScheme} phone`, () => {
    test.use({
      colorScheme,
      hasTouch: true,
      isMobile: true,
      viewport: { width: 360, height: 740 },
    });

    test('every section is accessible, fits, and is easy to touch', async ({ page }) => {
      await page.goto('');
      await levelBox(page).fill('1 4\nX..O\n1 7\nX.....O\n');
      await expect(title(page)).toHaveText('Level 1');
      await openSection(page, 'Mine');
      for (const section of ['Mine', 'This file', 'Mazes']) {
        await press(page, section);
        await expect(gallery(page).locator('canvas').first()).toBeVisible();
        expect(await audit(page)).toEqual([]);
        const misfits = await gallery(page)
          .locator('button:visible, select:visible')
          .evaluateAll((controls) =>
            controls
              .filter((control) => {
                const { width, height, right } = control.getBoundingClientRect();
                return width < 44 || height < 44 || right > 352;
              })
              .map((control) => control.textContent),
          );
        expect(misfits).toEqual([]);
      }
    });
  });
}

test('an unfinished draft has a picture', async ({ page }) => {
  await page.goto('');
  await solveInPage(page, '2 3\nX..\n.s.\n');
  await openSection(page, 'Mine');
  await expect(card(page, 'Untitled').locator('canvas')).toBeVisible();
});
