// Runs before anything is installed, so it is plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'

/** @param {string} path @returns {number} */
const modified = (path) =>
  statSync(new URL(`../${path}`, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0

// npm writes its own lock file into node_modules when an install has finished.
const installed = modified('node_modules/.package-lock.json')
// `npm install` saves the project's lock file a moment after that one.
const SAME_INSTALL_MS = 10_000

if (installed + SAME_INSTALL_MS < modified('package-lock.json')) {
  console.error('Installing dependencies...')
  // Standard output stays clean for the command that follows, which may be piped.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: new URL('..', import.meta.url),
    shell: true,
    stdio: ['ignore', 2, 2],
  })
  process.exit(status ?? 1)
}
