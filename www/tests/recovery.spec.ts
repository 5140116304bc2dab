import { chooseTool, drag, editInPage } from './editor-support.ts';
import {
  endlessLevel,
  expect,
  expectLiveWorker,
  LEVELS,
  levelBox,
  notice,
  played,
  playInPage,
  press,
  solveInPage,
  test,
  winCard,
} from './support.ts';

/** After `trap()`, every call into the main thread's present instance traps, as a broken one would. */
function makeTrappable() {
  const Real = WebAssembly.Instance;
  WebAssembly.Instance = function Instance(module, imports) {
    let broken = false;
    const calls = [];
    globalThis.calls = calls;
    globalThis.trap = () => {
      broken = true;
    };
    const guard = (name, value) =>
      typeof value !== 'function'
        ? value
        : (...args) => {
            if (broken) throw new WebAssembly.RuntimeError('unreachable');
            calls.push(name);
            return value(...args);
          };
    const entries = Object.entries(new Real(module, imports).exports);
    return {
      exports: Object.fromEntries(entries.map(([name, value]) => [name, guard(name, value)])),
    };
  };
}

test.beforeEach(({ page }) => page.addInitScript(makeTrappable));

test('a game goes on after the wasm traps', async ({ page }) => {
  await playInPage(page, LEVELS.line.text);
  await page.keyboard.type('dd');
  await page.evaluate(() => trap());
  await page.keyboard.type('dd');
  await expect(winCard(page)).toContainText('Won in 4 moves');
  expect(await played(page)).toBe('RRRR');
});

test('new text is read after the wasm traps', async ({ page }) => {
  await page.goto('');
  await expect(page.getByRole('status')).toHaveText(/moves$/);

  await page.evaluate(() => trap());
  await solveInPage(page, LEVELS.maze.text);
  await expect(page.getByRole('status')).toHaveText('12 moves');
});

test('an object of a trapped instance is not freed in the next', async ({ page }) => {
  await page.goto('#1yODm2e5TV');
  const calls = await page.evaluate(async () => {
    const board = document.body.appendChild(document.createElement('tumblewall-board'));
    board.level = 'X..O';
    await board.solve();
    await new Promise((next) => setTimeout(next));
    trap();
    board.level = 'X.....O';
    await board.ready;
    return globalThis.calls.filter((name) => /playthrough_(new|free)/.test(name));
  });
  expect(calls).toEqual(['playthrough_new']);
});

test('a drawing is kept after the wasm traps', async ({ page }) => {
  await editInPage(page, LEVELS.line.text);
  await expect(page.getByRole('status')).toHaveText('4 moves');
  await chooseTool(page, 'Fragile');
  await page.evaluate(() => trap());
  // The stroke that meets the trap is all that is lost.
  await drag(page, [1, 3]);
  await drag(page, [1, 2]);
  await expect(levelBox(page)).toHaveValue('1 7\nXE....O\n');
});

const DEATHS = {
  throws: () => void setTimeout(() => null.dead),
  'goes silent': () => close(),
};

for (const [how, kill] of Object.entries(DEATHS)) {
  test(`a search goes on in a new worker when the old one ${how}`, async ({ page }) => {
    await page.goto('');
    await expectLiveWorker(page);
    await levelBox(page).fill(endlessLevel());
    await press(page, 'Solve');
    await expect(notice(page)).toContainText('Searching');
    const replaced = page.waitForEvent('worker');
    await page
      .workers()[0]
      .evaluate(kill)
      .catch(() => undefined);
    await replaced;
    await expect(levelBox(page)).toHaveValue(endlessLevel());
    await press(page, 'Cancel');
    await solveInPage(page, LEVELS.line.text);
    await expect(page.getByRole('status')).toHaveText('4 moves');
  });
}
