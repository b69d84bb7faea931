import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/app',
  testMatch: '*.spec.ts',
  // Each test runs the whole app, whose analysis uses every core. A second fills the gaps between analyses.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
})
