import { defineConfig } from 'vitest/config'
import { sourceAliases } from '../../source-aliases.ts'

// The tests that `npm test` runs on SQLite, on a PostgreSQL that they start.
export default defineConfig({
  root: import.meta.dirname,
  resolve: { alias: sourceAliases },
  test: {
    setupFiles: ['../core/test/seed-properties.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env: { TEST_DATABASE: 'postgres' },
  },
})
