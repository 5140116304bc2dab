// The tests that need no browser and no build. Playwright only runs them.

import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.test.ts',
  reporter: 'dot',
  timeout: 600_000,
  workers: '100%',
  forbidOnly: Boolean(process.env.CI),
});
