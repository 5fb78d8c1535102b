import { defineConfig } from 'vitest/config'
import { sourceAliases } from '../../scripts/source-aliases.ts'

// The tests that `npm test` runs on SQLite, on a PostgreSQL that they start. It is reached in two
// ways: directly with `extra_float_digits = 0`, and through PgBouncer in transaction mode.
export default defineConfig({
  root: import.meta.dirname,
  resolve: { alias: sourceAliases },
  test: {
    globalSetup: ['test/start-servers.ts'],
    projects: ['postgres', 'pgbouncer'].map((name) => ({
      root: import.meta.dirname,
      resolve: { alias: sourceAliases },
      test: {
        name,
        setupFiles: ['../core/test/seed-properties.ts'],
        testTimeout: 60_000,
        hookTimeout: 60_000,
        env: { TEST_DATABASE: name },
      },
    })),
  },
})
