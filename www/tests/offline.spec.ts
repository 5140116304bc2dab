import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { released } from '../build/release.mjs';
import { board, expect, LEVELS, solveInPage, test } from './support.ts';

test.use({ serviceWorkers: 'allow' });

const DIST = join(import.meta.dirname, '../dist');
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** The built site as a release whose script and style each tell its name. */
function release(name) {
  const paths = readdirSync(DIST, { recursive: true }).filter(extname);
  const read = (path) => {
    const bytes = readFileSync(join(DIST, path));
    return path.endsWith('.html') ? String(bytes).replace(/\?release=\w+/g, '') : bytes;
  };
  const { 'service-worker.js': worker, ...files } = Object.fromEntries(
    paths.map((path) => [path, read(path)]),
  );
  files['app.js'] += `;window.release="${name}"`;
  files['app.css'] += `:root{--release:${name}}`;
  return released(files, String(worker).replace(/.*\n/, ''));
}

/**
 * A host under a sub-path that lets browsers cache for an hour. With no `files` it is down, and
 * with a `status` it gives only that. One that `stripsHtml` redirects as Cloudflare Pages does.
 */
async function startHost(files, { stripsHtml = false } = {}) {
  const host = { files };
  const server = createServer((request, response) => {
    if (!host.files) return request.socket.destroy();
    if (host.status) return response.writeHead(host.status).end('Not now');
    const location = request.url.replace(/(index)?\.html/, '');
    if (stripsHtml && location !== request.url) return response.writeHead(308, { location }).end();
    let path = request.url.replace(/^\/site\/|\?.*/g, '') || 'index.html';
    if (stripsHtml && !extname(path)) path += '.html';
    const type = TYPES[extname(path)] ?? (path.endsWith('.svg') ? 'image/svg+xml' : 'text/plain');
    const headers = { 'content-type': type, 'cache-control': 'max-age=3600' };
    response.writeHead(host.files[path] ? 200 : 404, headers).end(host.files[path]);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  server.unref();
  return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}/site/` });
}

const running = (page) =>
  page.evaluate(() => [
    window.release,
    getComputedStyle(document.body).getPropertyValue('--release'),
  ]);
const keptReleases = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.slice(-12)));
const idOf = (files) => /release=(\w+)/.exec(files['index.html'])[1];

async function expectKept(page, files) {
  await expect.poll(() => keptReleases(page)).toEqual([idOf(files)]);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

test('after one visit the site works with no network, and an embed registers nothing', async ({
  page,
}) => {
  const host = await startHost(release('one'));
  await page.goto(`${host.address}embed.html#1yODm2e5TVM`);
  await expect(page.locator('tumblewall-board canvas').first()).toBeVisible();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  await page.goto(host.address);
  await expectKept(page, host.files);
  const session = await page.context().newCDPSession(page);
  const manifest = await session.send('Page.getAppManifest');
  expect([manifest.url, manifest.errors]).toEqual([`${host.address}manifest.json`, []]);

  host.files = undefined;
  await session.send('Network.clearBrowserCache');
  await page.reload();
  await solveInPage(page, LEVELS.plain.text);
  await expect(page.getByRole('status')).toHaveText(/4 moves/);
  await page.goto(`${host.address}tutorials/breadth-first-search.html`);
  await page.locator('tumblewall-board').first().scrollIntoViewIfNeeded();
  await expect(page.locator('tumblewall-board canvas').first()).toBeVisible();
  await page.goto(`${host.address}index.html?from=slide#1yODm2e5TVM`);
  await expect(board(page)).toBeVisible();
});

test('a tutorial is kept from a host that strips .html', async ({ page }) => {
  const host = await startHost(release('one'), { stripsHtml: true });
  await page.goto(`${host.address}tutorials/breadth-first-search.html`);
  await expect(page).toHaveURL(`${host.address}tutorials/breadth-first-search`);
  await expectKept(page, host.files);

  host.files = undefined;
  await page.reload();
  await expect(page.locator('tumblewall-board').first()).toBeAttached();
  await page.locator('footer a[href="iterative-deepening.html"]').click();
  await expect(page).toHaveTitle(/deepening/i);
});

test('the kept copy wins over a host that is busy or failing, but not over its refusal', async ({
  page,
}) => {
  const host = await startHost(release('one'));
  await page.goto(host.address);
  await expectKept(page, host.files);
  const shown = async (status) => {
    host.status = status;
    return (await page.reload()).status();
  };
  expect([await shown(429), await shown(503)]).toEqual([200, 200]);
  expect(await running(page)).toEqual(['one', 'one']);
  expect(await shown(403)).toBe(403);
});

test('a new release replaces the old at the next visit, and never mixes with it', async ({
  page,
}) => {
  const [one, two] = [release('one'), release('two')];
  const host = await startHost(one);
  const visit = async (files) => {
    host.files = files;
    await page.goto('about:blank');
    await page.goto(host.address);
    return running(page);
  };
  await visit(one);
  await expectKept(page, one);

  // An upload that is half done.
  host.files = { ...two, 'app.css': one['app.css'] };
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === 'installing')
      await new Promise((changed) => installing.addEventListener('statechange', changed));
    return installing?.state ?? 'redundant';
  });
  expect(outcome).toBe('redundant');
  expect(await visit(undefined)).toEqual(['one', 'one']);

  expect(await visit(two)).toEqual(['two', 'two']);
  await expectKept(page, two);
  expect(await visit(undefined)).toEqual(['two', 'two']);
});
