import {
  expect,
  expectDrawn,
  LEVELS,
  movesMade,
  ROOT,
  SCRIPT,
  solution,
  tag,
  test,
} from './sites/host.ts';
import { endlessLevel, expectLiveWorker } from './support.ts';

const LINE = LEVELS.line.text;
const script = (source) => `<script>(${source})()</script>`;

function countWork() {
  window.work = { compiles: 0, frames: 0, drawn: new Set() };
  const spy = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...args) {
      note(this);
      return real.apply(this, args);
    };
  };
  spy(WebAssembly, 'compile', () => work.compiles++);
  spy(window, 'requestAnimationFrame', () => work.frames++);
  spy(CanvasRenderingContext2D.prototype, 'resetTransform', ({ canvas }) => {
    if (canvas.isConnected) work.drawn.add(canvas);
  });
}

test('fifty boards share one engine, and those out of view draw nothing', async ({
  page,
  open,
}) => {
  const boards = tag(LINE, 'autoplay loop').repeat(50);
  await open(`${script(countWork) + SCRIPT + boards}<p style="margin-top:200vh">End</p>`);
  const all = page.locator('tumblewall-board');
  const results = await all.evaluateAll((each) => Promise.all(each.map((it) => it.solve())));
  expect(results.map(({ moves }) => moves)).toEqual(Array(50).fill('RRRR'));
  await expect.poll(() => movesMade(all.first())).not.toBe('');
  expect(await page.evaluate(() => [work.compiles, work.drawn.size])).toEqual([1, 2]);
  await expect.poll(() => page.workers()).toHaveLength(1);
  expect(await movesMade(all.last())).toBe('');

  await all.last().scrollIntoViewIfNeeded();
  await expect.poll(() => movesMade(all.last())).not.toBe('');
  await page.getByText('End', { exact: true }).scrollIntoViewIfNeeded();
  const framesInAWhile = async () => {
    work.frames = 0;
    await new Promise((resolve) => setTimeout(resolve, 1500));
    return work.frames;
  };
  await expect.poll(() => page.evaluate(framesInAWhile)).toBe(0);
});

test('the package’s two modules share one engine', async ({ page, open }) => {
  const imports = `import './board.js'; window.api = await import('./index.js')`;
  const body = `<script type="module">${imports}</script>${tag('X..O')}`;
  const board = await open(body, { folder: `${ROOT}www/package` });
  await page.waitForFunction(() => window.api);
  expect(await solution(board)).toBe('RR');
  expect(await page.evaluate(() => api.solve('X..O'))).toEqual({
    status: 'solved',
    moves: 'RR',
    length: 2,
  });
  await expect.poll(() => page.workers()).toHaveLength(1);
});

const REFUSALS = {
  'a throw': () => {
    window.Worker = function refuse() {
      throw new DOMException('Refused', 'SecurityError');
    };
  },
  'a late event': () => {
    window.Worker = class {
      postMessage() {
        setTimeout(() => this.onerror(new Event('error')), 100);
      }
    };
  },
  silence: () => {
    window.Worker = class {
      postMessage() {}
    };
  },
};

for (const [name, refusal] of Object.entries(REFUSALS)) {
  test(`a worker refused by ${name} leaves searches that run and cancel`, async ({
    page,
    open,
  }) => {
    const board = await open(script(refusal) + SCRIPT + tag(LINE));
    expect(await solution(board)).toBe('RRRR');
    await expectDrawn(board);
    const cancelled = (level) =>
      Tumblewall.solve(level, { signal: AbortSignal.timeout(50) }).catch((error) => error.name);
    expect(await page.evaluate(cancelled, endlessLevel())).toBe('TimeoutError');
    expect(page.workers()).toHaveLength(0);
  });
}

const DEATHS = {
  'is killed': () => close(),
  throws: () => void setTimeout(() => reportError(new Error('A fault in the worker'))),
};

for (const [name, death] of Object.entries(DEATHS)) {
  test(`a worker that ${name} in mid-search is replaced`, async ({ page, open }) => {
    const board = await open(SCRIPT + tag(LINE));
    await expectLiveWorker(page);
    await board.evaluate((it, level) => it.setAttribute('level', level), endlessLevel());
    await expect(board.locator('.notice')).toContainText('Searching');
    const replacement = page.waitForEvent('worker');
    await page
      .workers()[0]
      .evaluate(death)
      .catch(() => {});
    await replacement;
    await expect(board.locator('.notice')).toContainText('Searching');
    await board.evaluate((it) => it.setAttribute('level', 'X..O'));
    expect(await solution(board)).toBe('RR');
  });
}
