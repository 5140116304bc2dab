// The slow checks. `cargo xtask test --slow` installs the programs that they call.

import { defineConfig } from '@playwright/test';
import usual from '../../../playwright.config.ts';

export default defineConfig({
  ...usual,
  testDir: '.',
  testMatch: '*.slow.ts',
  outputDir: '../../../test-results/slow',
  webServer: undefined,
  workers: 1,
  timeout: 20 * 60_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: usual.use.launchOptions, actionTimeout: 30_000 },
});
