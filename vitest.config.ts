import { defineConfig } from 'vitest/config'
import { sourceAliases } from './source-aliases.ts'

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{packages/core,apps/*}/src/**/*.test.ts', '{bench,scripts}/**/*.test.ts'],
          setupFiles: ['packages/core/test/seed-properties.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'react',
          environment: 'jsdom',
          include: ['packages/react/src/**/*.test.{ts,tsx}'],
          setupFiles: ['packages/core/test/seed-properties.ts', 'packages/react/test/setup.ts'],
        },
      },
    ],
  },
})
