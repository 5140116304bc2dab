// The benchmark's hands in Chromium. It answers each line `solve FILE`, `page FILE` or
// `pack FILE` with one line.

import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../../www/build/chromium.mjs';

const DIST = new URL('../../www/dist/', import.meta.url);
/** Routed to the site's files and the input, so it never leaves the browser. */
const SITE = 'http://localhost/';

const executablePath = findChromium();
if (!executablePath) throw new Error('The benchmark needs Chromium: see docs/development.md');
const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
let input;
let solver;

async function open(path) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.route('**/*', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (name === 'input') return route.fulfill({ body: readFileSync(input) });
    if (name === 'embedder') {
      const body = '<script src="tumblewall.js"></script>';
      return route.fulfill({ contentType: 'text/html', body });
    }
    return route.fulfill({ path: fileURLToPath(new URL(name, DIST)) });
  });
  await page.goto(SITE + path);
  return page;
}

/** Runs in a page that has only the embed script. */
async function solveAll() {
  const text = await (await fetch('input')).text();
  const start = performance.now();
  const results = await Tumblewall.solveAll(text);
  const millis = performance.now() - start;
  return [millis, ...results.map(({ moves }) => moves?.length ?? 'Impossible')];
}

/** Runs in the page. */
async function pasteAndWatch() {
  const text = await (await fetch('input')).text();
  const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
  const status = document.querySelector('.summary [role=status]');
  const shows = (words) =>
    new Promise((resolve) => {
      const look = () => words.test(status.textContent) && resolve();
      new MutationObserver(look).observe(status, {
        childList: true,
        characterData: true,
        subtree: true,
      });
      look();
    });
  await shows(/moves$/);
  await pause(300);

  const frames = new Map();
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      frames.set(time, (frames.get(time) ?? 0) + performance.now() - start);
    });

  const box = document.querySelector('#source');
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  box.select();
  const start = performance.now();
  performance.mark('start');
  box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  await shows(/…$/);
  await shows(/moves$/);
  const toResult = performance.now() - start;
  await pause(1200);
  const drawn = [...frames.values()].sort((a, b) => a - b);
  return [toResult, drawn[Math.floor(drawn.length * 0.9)]];
}

/** In milliseconds, of the page's main thread from the mark `start` on. */
function longestTask(events) {
  const start = events.find(({ name, cat }) => name === 'start' && cat === 'blink.user_timing');
  const tasks = events.filter(
    ({ name, pid, tid, ts, dur }) =>
      name.endsWith('RunTask') && pid === start.pid && tid === start.tid && ts + dur > start.ts,
  );
  if (tasks.length === 0) throw new Error('The trace holds no tasks');
  return Math.max(...tasks.map(({ dur }) => dur)) / 1000;
}

const verbs = {
  async solve() {
    solver ??= await open('embedder');
    return solver.evaluate(solveAll);
  },
  async page() {
    const page = await open('index.html');
    await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
    const [toResult, frame] = await page.evaluate(pasteAndWatch);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    await page.close();
    return [toResult, longestTask(traceEvents), frame];
  },
  async pack() {
    const page = await open('index.html');
    await page.locator('.source input[type=file]').setInputFiles(input);
    await page.getByRole('dialog').getByRole('button', { name: 'Arrange' }).click();
    const list = page.getByRole('listbox');
    const { x, y } = await list.boundingBox();
    await page.mouse.move(x + 200, y + 100);
    await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
    await page.evaluate(() => performance.mark('start'));
    for (let round = 0; round < 20; round++) {
      await page.mouse.wheel(0, 1500);
      await page.mouse.down();
      await page.mouse.move(x + 200, y + (round % 2 ? 100 : 300), { steps: 5 });
      await page.mouse.up();
      await list.press('Control+ArrowDown');
      await page.waitForTimeout(100);
    }
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    await page.close();
    return [longestTask(traceEvents)];
  },
};

console.log('ready');
for await (const line of createInterface({ input: process.stdin })) {
  const [verb] = line.split(' ', 1);
  input = line.slice(verb.length + 1);
  console.log((await verbs[verb]()).join(' '));
}
await browser.close();
