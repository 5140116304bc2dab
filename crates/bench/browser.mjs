// The benchmark's hands in Chromium. It answers each line `solve FILE` or `page FILE` with one line.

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
  performance.mark('paste');
  box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  await shows(/…$/);
  await shows(/moves$/);
  const toResult = performance.now() - start;
  await pause(1200);
  const drawn = [...frames.values()].sort((a, b) => a - b);
  return [toResult, drawn[Math.floor(drawn.length * 0.9)]];
}

/** In milliseconds, of the page's main thread from the paste on. */
function longestTask(events) {
  const paste = events.find(({ name }) => name === 'paste');
  const tasks = events.filter(
    ({ name, pid, tid, ts, dur }) =>
      name.endsWith('RunTask') && pid === paste.pid && tid === paste.tid && ts + dur > paste.ts,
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
};

console.log('ready');
for await (const line of createInterface({ input: process.stdin })) {
  const [verb] = line.split(' ', 1);
  input = line.slice(verb.length + 1);
  console.log((await verbs[verb]()).join(' '));
}
await browser.close();
