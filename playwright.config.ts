import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findChromium } from './www/build/chromium.mjs';

// A tab that is used again has the scripts compiled already, which saves a third of a page's load.
// Its storage is emptied in between, but not its history. Tests of either stay out of this list.
const IN_A_USED_TAB =
  '{debugger,editor,legend,messages,play,publish,report,search,source,tutorials,views,watch}.spec.ts';

export default defineConfig({
  testDir: 'www/tests',
  testMatch: '*.spec.ts',
  reporter: 'list',
  // Only there to end a hang: a busy machine must not fail a test.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // A flaky test fails.
  retries: 0,
  fullyParallel: true,
  // A test spends much of its time waiting, so one for each core would leave them idle.
  workers: Math.min(2 * availableParallelism(), 12),
  forbidOnly: Boolean(process.env.CI),
  // Serving `www` puts the site under a sub-path. The system picks the port, so that several
  // checkouts can test at once, and Playwright passes the captured address on in the environment.
  webServer: {
    command: 'node www/build/serve.mjs www 0',
    wait: { stdout: /(?<tumblewall_test_root>http:\S+)/ },
  },
  projects: [
    // One worker, so that the page's code is bundled for Node only once.
    { name: 'no browser', testMatch: 'built/*.test.ts', workers: 1 },
    { name: 'new tab', testIgnore: IN_A_USED_TAB },
    { name: 'used tab', testMatch: IN_A_USED_TAB, use: { reuseContext: true } },
  ],
  use: {
    baseURL: `${process.env.TUMBLEWALL_TEST_ROOT}dist/`,
    // It would download the whole site in every test, and hide requests from `route`.
    serviceWorkers: 'block',
    // Animations keep their speed up to a gap of 100.
    frameGap: 80,
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
