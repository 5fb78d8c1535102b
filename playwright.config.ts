import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './scripts/browsers'

export default defineConfig({
  // Without the root's path mappings, so that the tests meet the built packages.
  tsconfig: './tsconfig.base.json',
  globalSetup: './e2e/host/build.ts',
  fullyParallel: true,
  // One more than the cores, since a test also waits.
  workers: 3,
  forbidOnly: !!process.env.CI,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions: chromiumOptions },
  projects: [
    { name: 'guest', testDir: 'e2e/guest' },
    { name: 'contest', testDir: 'e2e/contest' },
    // Each test would install the whole site for offline play again. offline.spec.ts allows that.
    { name: 'site', testDir: 'e2e/site', use: { serviceWorkers: 'block' } },
    // Orca and WebKitGTK, on an X display of their own.
    ...(process.platform === 'linux' ? [{ name: 'desktop', testDir: 'e2e/desktop' }] : []),
  ],
})
