import { expect, SCRIPT, tag, test } from './sites/host.ts';
import { RECIPE_LEVEL, snippet } from './sites/manual.ts';
import { stillPicture } from './support.ts';

const run = (page, heading) => page.evaluate(`(async () => {${snippet(heading, 'js')}})()`);

test('the state follows moves, and a pick comes from a click or the keys', async ({
  page,
  open,
}) => {
  const board = await open(`${SCRIPT}${tag('X.....O', 'mode="play" show="board"')}<output>`);
  await run(page, 'The state');
  const steps = await board.evaluate(async (it) => {
    await it.ready;
    const heard = [];
    window.picks = [];
    it.addEventListener('change', () => heard.push(it.state.moves));
    it.addEventListener('pick', ({ detail }) => picks.push(detail));
    it.move('RRU');
    it.undo();
    it.seek(1);
    it.seek(0);
    return heard;
  });
  expect(steps).toEqual(['R', 'RR', 'R', '']);
  await board.locator('canvas').click();
  for (const key of ['h', 'g', 'Enter', 'ArrowRight', 'ArrowUp', 'Enter', 'Escape', 'ArrowRight'])
    await page.keyboard.press(key);
  await expect(page.locator('output')).toHaveText('After 1 steps: lying at 1,2.');
  expect(await page.evaluate(() => picks)).toEqual([
    { row: 1, column: 4 },
    { row: 1, column: 2 },
  ]);
  await expect(board.locator('.score, .controls').filter({ visible: true })).toHaveCount(0);
});

test('marks are drawn and spoken, and a bad one is named', async ({ page, open }) => {
  const block = snippet('Marks', 'markdown').replace(/```.*/g, '');
  const finder = '<script type="module">found = document.getElementById("first")</script>';
  const board = await open(
    `<script>let found</script>${SCRIPT}<pre>${block}id first</pre>${finder}`,
  );
  expect(await board.evaluate((it) => it === found)).toBe(true);
  await expect(board).toContainText('Mark on row 1 column 2 and row 1 column 3: A.');
  await expect(board.locator('.warning')).toBeHidden();
  const written = await stillPicture(board);
  await run(page, 'Marks');
  await expect(board).toContainText('Mark on row 1 column 2 and row 1 column 3: R.');
  expect(await stillPicture(board)).not.toBe(written);

  const set = (marks) => board.evaluate((it, given) => void Object.assign(it, given), { marks });
  await expect(set([{ row: 1 }])).rejects.toThrow('marks[0] must be { row, column }');
  await expect(set([{ row: 1, column: 1, colour: 'gren' }])).rejects.toThrow("'gren'");
  await set('1，1 <b>a; b</b>；0,1; lying 1,1 3,3');
  await expect(board).toContainText('Mark on row 1 column 1: <b>a; b</b>.');
  await expect(board.locator('.warning')).toHaveText(/“0,1” is off the board.*3,3” is not a mark/);
});

test('the manual’s question takes the next state, and distances ask for room', async ({
  page,
  open,
}) => {
  const attributes = 'mode="search" step="0" labels style="width: 170px"';
  const board = await open(SCRIPT + tag(RECIPE_LEVEL, attributes));
  await board.getByRole('button', { name: 'Zoom in for the distances' }).click();
  await expect(board.locator('.legend')).toContainText('Numbers are moves from the start');
  await expect(board).toContainText('The search’s start: Upright at row 1 column 1');
  await run(page, 'Picking');
  for (const key of ['Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect(await board.evaluate((it) => it.marks.length)).toBe(1);
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(board.locator('.counts')).toContainText('1 expanded');
  expect(await board.evaluate((it) => it.marks)).toEqual([]);
});

test('`ready` waits for another search, and another language keeps the place', async ({ open }) => {
  const board = await open(SCRIPT + tag(RECIPE_LEVEL, 'mode="search" step="3"'));
  const seen = await board.evaluate(async (it) => {
    await it.ready;
    it.algorithm = 'bfs dfs';
    await it.ready;
    const steps = it.state.second.steps;
    it.seek(7);
    it.lang = 'zh';
    await null;
    await it.ready;
    return [steps, it.state.step];
  });
  expect(seen).toEqual([24, 7]);
  await expect(board.locator('.counts').first()).toContainText('7 已扩展');
});
