import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { chromiumOptions } from '../scripts/browsers.ts'

const configDir = fileURLToPath(new URL('.', import.meta.url))

/** Only colours differ in the dark, so that run takes the stories tagged as showing some of their own. */
const TAG_OF_SCHEME = { light: 'test', dark: 'colours' }

export default defineConfig({
  test: {
    projects: Object.entries(TAG_OF_SCHEME).map(([scheme, tag], groupOrder) => ({
      plugins: [storybookTest({ configDir, initialGlobals: { scheme }, tags: { include: [tag] } })],
      test: {
        name: scheme,
        testTimeout: 60_000,
        // One page at a time: stories share the focus and the storage.
        fileParallelism: false,
        // A fresh page for each file would load Storybook again, which takes longer than its tests.
        isolate: false,
        sequence: { groupOrder },
        browser: {
          enabled: true,
          headless: true,
          screenshotFailures: false,
          provider: playwright({ launchOptions: chromiumOptions }),
          instances: [{ browser: 'chromium' as const }],
        },
      },
    })),
  },
})
