// Every view of the page, at five sizes and in both themes, and in Chinese. With
// TUMBLEWALL_SHOTS set to a folder, it also leaves a screenshot of each there.

import { chooseTool, drag } from './editor-support.ts';
import { englishIn, said } from './language-support.ts';
import {
  askForHelp,
  board,
  expect,
  LEVELS,
  levelBox,
  notice,
  openFile,
  playOurs,
  press,
  shareAs,
  solveInPage,
  test,
  violations,
  winCard,
} from './support.ts';

const tab = (page, name) => page.getByRole('tab', { name: said(page, name) }).click();

const way = (page, name) => page.getByRole('button', { name: said(page, name) }).click();

async function fromMenu(page, name) {
  await press(page, 'More');
  await press(page, name);
}

const VIEWS = {
  home: (page) => board(page).evaluate((element) => element.seek(9)),
  async watch(page) {
    await press(page, 'Bloxorz');
    await page.getByText(said(page, 'Replay your own moves')).click();
    await board(page).evaluate((element) => element.seek(9));
  },
  async list(page) {
    await press(page, 'Judge file');
    await page.locator('.level-rows button').last().click();
    await expect(notice(page)).toContainText(/No solution|无解/);
  },
  async large(page) {
    await openFile(page, '300', `X${`${'.'.repeat(300)}\n`.repeat(300).slice(1, -2)}O`);
    await press(page, 'Follow the piece');
    await press(page, 'Pause');
  },
  fault: (page) => solveInPage(page, '3 7\n#######\n#X...O\n#######\n'),
  async play(page) {
    await solveInPage(page, LEVELS.split.text);
    await tab(page, 'Play');
    await askForHelp(page, 'Hint');
    await expect(notice(page)).toContainText(/Hint|提示/);
    await press(page, 'Help');
  },
  async pack(page) {
    await playOurs(page);
    await press(page, 'Levels');
    await page.locator('.card-face').nth(18).click();
    await expect(page.getByRole('status')).toHaveText(/Level 18 of|第 18 \/ 36 关/);
  },
  async won(page) {
    await playOurs(page);
    await expect(board(page).getByRole('application')).toBeFocused();
    await board(page).evaluate(async (element) => {
      for (const letter of `RL${(await element.solve()).moves}`) element.move(letter);
    });
    await expect(winCard(page)).toContainText(/2 more|多 2 步/);
    await expect(page.locator('.confetti')).toHaveCount(0);
  },
  stages: (page) => way(page, 'Stuck on the original?'),
  async follow(page) {
    await levelBox(page).fill('291709');
    await expect(page.locator('.cue')).toContainText(/Right|向右/);
  },
  async wiring(page) {
    await tab(page, 'Edit');
    await levelBox(page).fill('1 5\nXs-.O\n');
    await expect(page.getByRole('status')).toHaveText(said(page, 'Unfinished'));
    await chooseTool(page, 'Wire');
    await drag(page, [1, 2]);
    await expect(page.locator('.verbs')).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));
  },
  async edit(page) {
    await tab(page, 'Edit');
    await expect(page.getByRole('status')).toHaveText(/(moves|步)$/);
  },
  async search(page) {
    await tab(page, 'Search');
    await press(page, 'Pause');
    await board(page).evaluate((element) => element.seek(60));
  },
  async gallery(page) {
    await press(page, 'Levels');
    await expect(page.locator('.card-face canvas').nth(2)).toBeVisible();
  },
  menu: (page) => press(page, 'More'),
  share: (page) => press(page, 'Share'),
  async embed(page) {
    await shareAs(page, 'Embed');
    await page.getByLabel(said(page, 'Autoplay')).uncheck();
  },
  picture: (page) => shareAs(page, 'Picture'),
  debug: (page) => fromMenu(page, 'Check a program'),
  keys: (page) => page.keyboard.press('?'),
};

/** Only for their words. */
const FURTHER_VIEWS = {
  async comparison(page) {
    await tab(page, 'Search');
    await press(page, 'Compare all');
    await expect(page.locator('.table td').last()).toBeAttached();
  },
  async verdict(page) {
    await press(page, 'Judge file');
    await fromMenu(page, 'Check a program');
    await page.locator('#debug-output').fill('1\n7\n3\n');
    await press(page, 'Check my output');
    await page.locator('.debug-table').scrollIntoViewIfNeeded();
  },
  async graded(page) {
    await press(page, 'Judge file');
    await fromMenu(page, 'Check a program');
    const buffer = Buffer.from('10\nR\n');
    await page
      .locator('.debug-sheet [type=file][multiple]')
      .setInputFiles({ name: '1', mimeType: 'text/plain', buffer });
    await expect(page.locator('.debug-sheet table')).toBeVisible();
  },
  async course(page) {
    await press(page, 'Judge file');
    await press(page, 'Convert');
    await press(page, 'Convert for a course…');
  },
  async mine(page) {
    await levelBox(page).fill('X..O');
    await press(page, 'Levels');
    await press(page, 'Mine');
    await expect(page.locator('.backup')).toBeVisible();
  },
  async maker(page) {
    await press(page, 'Judge file');
    await press(page, 'Arrange');
    await expect(page.locator('.level-row').first()).toBeVisible();
  },
  async legend(page) {
    await levelBox(page).fill('a a a a\nb a a c\na a a q\n');
    await page.locator('.source select').selectOption('=');
    await expect(page.locator('.legend-picker')).toBeVisible();
  },
};

/** The controls that are too small for a finger, or stick out of the window. */
function misfits(least) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const controls = within(document).filter(
    (each) => each.matches('button, a, summary, select, input') && each.checkVisibility(),
  );
  const small = controls.filter((control) => {
    const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
    return Math.min(width, height) < least - 0.5;
  });
  const { scrollWidth, clientWidth } = document.documentElement;
  return [
    ...small.map((each) => each.outerHTML.slice(0, 120)),
    ...(scrollWidth > clientWidth ? ['the page'] : []),
  ];
}

for (const [width, height, hasTouch] of [
  [320, 640, true],
  [390, 720, true],
  [844, 390, true],
  [768, 1024, true],
  [1440, 860, false],
]) {
  test.describe(`${width} pixels wide`, { tag: [320, 1440].includes(width) ? [] : '@slow' }, () => {
    test.use({ viewport: { width, height }, hasTouch, isMobile: hasTouch });

    for (const [name, open] of Object.entries(VIEWS)) {
      test(`the ${name} view is accessible`, async ({ page }) => {
        await page.goto('');
        await press(page, 'Pause');
        await open(page);
        for (const colorScheme of ['light', 'dark']) {
          await page.emulateMedia({ colorScheme });
          if (colorScheme === 'dark') await expect(board(page)).toHaveAttribute('data-dark');
          const folder = process.env.TUMBLEWALL_SHOTS;
          if (folder)
            await page.screenshot({ path: `${folder}/${width}-${colorScheme}-${name}.png` });
          expect.soft(await violations(page), colorScheme).toEqual([]);
        }
        expect(await page.evaluate(misfits, hasTouch ? 44 : 24)).toEqual([]);
      });
    }
  });
}

// The words are the same at every size, so the wide page is only there to be looked at.
for (const width of process.env.TUMBLEWALL_SHOTS ? [360, 1440] : [360]) {
  test.describe(`in Chinese, ${width} pixels wide`, () => {
    const isPhone = width < 900;
    const viewport = { width, height: isPhone ? 720 : 860 };
    test.use({ locale: 'zh-CN', viewport, hasTouch: isPhone, isMobile: isPhone });

    const inspect = async (page, name) => {
      const folder = process.env.TUMBLEWALL_SHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${width}-zh-${name}.png` });
      expect.soft(await englishIn(page)).toEqual([]);
      expect.soft(await violations(page)).toEqual([]);
    };

    for (const [name, open] of Object.entries({ ...VIEWS, ...FURTHER_VIEWS })) {
      test(`the ${name} view has no English, and is accessible`, async ({ page }) => {
        await page.goto('');
        await press(page, 'Pause');
        await open(page);
        await inspect(page, name);
        expect(await page.evaluate(misfits, isPhone ? 44 : 24)).toEqual([]);
      });
    }

    for (const name of ['breadth-first-search', 'iterative-deepening']) {
      test(`the tutorial on ${name} has no English, and is accessible`, async ({ page }) => {
        await page.goto(`tutorials/zh-Hans/${name}.html`);
        await expect(page.locator('.readout').last()).not.toBeEmpty();
        await inspect(page, name);
      });
    }
  });
}
