import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'app', testDir: 'e2e' },
    { name: 'install', testDir: 'install', timeout: 900_000 },
  ],
  outputDir: '../test-results',
  reporter: 'list',
  // Each test starts an Electron of its own, and the keyboard follows one window at a time.
  workers: 1,
  forbidOnly: !!process.env.CI,
  timeout: 180_000,
  expect: { timeout: 20_000 },
});
