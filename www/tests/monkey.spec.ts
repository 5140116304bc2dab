import { expect, LEVELS, press, solveInPage, test } from './support.ts';

const ACTIONS = 2000;
const SEED = Number(process.env.TUMBLEWALL_SEED ?? 1);
const KEYS = [
  ...'wasdzyrhgmcfilvtnpux123+-0<>[]? ',
  ...['Up', 'Down', 'Left', 'Right'].flatMap((way) => [
    `Arrow${way}`,
    `Arrow${way}`,
    `Shift+Arrow${way}`,
  ]),
  ...[
    'Escape',
    'Escape',
    'Escape',
    'Enter',
    'Tab',
    'Home',
    'End',
    'Backspace',
    'Control+z',
    'Control+Enter',
  ],
];
const PASTES = [
  ...Object.values(LEVELS).map(({ text }) => text),
  '1 4\nX..O\n1 3\nX.O\n0 0\n',
  '#1yODm2e5TVM&mode=play',
  '#1yODm2e5TV',
  'X..?\n',
  'stage 8',
  'X....\n',
  '999999999 2\n',
  '<img src=x onerror=alert(1)>',
];
const SIZES = [
  [360, 640],
  [768, 900],
  [1100, 700],
  [640, 360],
];

function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** The middle of one of the visible controls, or any point of a canvas. Links would leave the page. */
function aim([pick, across, down]) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const scope =
    document.querySelector(':popover-open') ?? document.querySelector('dialog[open]') ?? document;
  // A change of language would drop the views, and with them whatever they had leaked.
  const wanted = 'button:not([lang]), summary, canvas, textarea, input';
  const controls = within(scope).filter((each) => each.matches(wanted) && each.checkVisibility());
  // Half of the clicks go to the board, where there is one.
  const canvases = controls.filter((each) => each.localName === 'canvas');
  const choices = pick % 2 && canvases.length > 0 ? canvases : controls;
  const target = choices[(pick >> 1) % choices.length];
  target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = target.getBoundingClientRect();
  const [u, v] = target.localName === 'canvas' ? [across / 100, down / 100] : [0.5, 0.5];
  return [x + width * u, y + height * v];
}

function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
}

/** What the page holds once it is back on one small level and the garbage is gone. */
async function holdings(page, session) {
  while (await page.locator('dialog[open], :popover-open').count())
    await page.keyboard.press('Escape');
  // A key may have changed the language.
  await page.evaluate(() => document.querySelector('.menu [lang=en]')?.click());
  // A game may hide the tabs.
  await page.locator('.brand button').click();
  // These are made on first need, which must not count as growth.
  await page.getByRole('tab', { name: 'Edit' }).click();
  await press(page, 'More');
  await page.locator('.menu').getByRole('button', { name: 'Check a program' }).click();
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog[open]')).toHaveCount(0);
  await page.getByRole('tab', { name: 'Watch' }).click();
  await solveInPage(page, LEVELS.line.text);
  await expect(page.getByRole('status')).toHaveText('4 moves');
  for (const _ of [1, 2, 3]) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { bytes: usedSize + backingStorageSize, nodes, listeners: jsEventListeners };
}

test(`${ACTIONS} random actions give no uncaught error and no growth in memory`, async ({
  page,
}) => {
  test.setTimeout(600_000);
  const random = seeded(SEED);
  const session = await page.context().newCDPSession(page);
  // Playwright's handle of the input would keep its whole view alive.
  page.on('filechooser', (chooser) => chooser.element().dispose());
  await page.addInitScript(() =>
    addEventListener(
      'click',
      (event) => event.target.closest?.('a[href]') && event.preventDefault(),
    ),
  );
  await page.goto('');
  const act = async () => {
    const kind = random(100);
    if (kind < 48) {
      await page.mouse.click(
        ...(await page.evaluate(aim, [random(10_000), random(100), random(100)])),
      );
    } else if (kind < 93) {
      await page.keyboard.press(KEYS[random(KEYS.length)]);
    } else if (kind < 98) {
      await page.evaluate(paste, PASTES[random(PASTES.length)]);
    } else {
      const [width, height] = SIZES[random(SIZES.length)];
      await page.setViewportSize({ width, height });
    }
  };

  // The first half fills every cache and makes every view.
  for (let count = 0; count < ACTIONS / 2; count++) await act();
  const before = await holdings(page, session);
  for (let count = 0; count < ACTIONS / 2; count++) await act();
  const after = await holdings(page, session);
  console.log('Held half-way and at the end:', JSON.stringify([before, after]));
  // Chromium may hold on to a closed dialog or two, at either count. A leak would keep dozens.
  expect(after.bytes - before.bytes).toBeLessThan(2.5e6);
  expect(after.nodes - before.nodes).toBeLessThan(1500);
  expect(after.listeners - before.listeners).toBeLessThan(300);
});

test('changes of language leave no earlier page behind', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await page.goto('');
  const before = await holdings(page, session);
  let after = before;
  for (const _ of [1, 2, 3]) {
    await press(page, 'More');
    await press(page, '简体中文');
    after = await holdings(page, session);
  }
  // Each of the six would be over a thousand.
  expect(after.nodes - before.nodes).toBeLessThan(1500);
});
