import { defineConfig } from '@playwright/test'
import { chromiumOptions } from '../../scripts/browsers'

export default defineConfig({
  outputDir: '../../test-results/installed',
  // The apps in the folders below have tests of their own.
  testMatch: '**/installed/*.spec.ts',
  // One more than the cores, since an install mostly waits.
  workers: 3,
  forbidOnly: !!process.env.CI,
  // An install from git fetches and builds the whole repository.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: chromiumOptions, actionTimeout: 30_000 },
})
