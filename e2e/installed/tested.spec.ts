import { expect, test } from '@playwright/test'
import { chromiumOptions } from '../../scripts/browsers'
import { readPage } from '../../scripts/docs/page'
import { pack } from '../../scripts/packages'
import { inRoot } from '../../scripts/root'
import { installedApp, VITE, VITE_ADDRESS, withServer } from './host'

const app = installedApp('tested-app', (scratch) => [pack('core', scratch), pack('react', scratch)])

test.beforeAll(() => {
  for (const [name, text] of readPage(inRoot('docs/guide/testing.md')).files) app.write(name, text)
})

function passedInJest(file) {
  const report = app.node('node_modules/jest/bin/jest.js', file, '--json', '--testTimeout=60000')
  return JSON.parse(report).numPassedTests
}

test('the tarball brings no framer-motion, and the tests below need none', () => {
  expect(app.has('framer-motion')).toBe(false)
})

test('Jest with jsdom imports every entry that needs no framer-motion', () => {
  expect(passedInJest('entries.test.jsx')).toBe(2)
})

test("the docs' tests pass in Jest", () => {
  expect(passedInJest('Arcade.test.jsx')).toBe(4)
})

test("the docs' tests pass in Vitest", () => {
  const flags = ['--reporter=json', '--testTimeout=60000']
  const report = app.node('node_modules/vitest/vitest.mjs', 'run', 'Arcade.test.jsx', ...flags)
  expect(JSON.parse(report).numPassedTests).toBe(4)
})

test("the docs' tests pass in Playwright", async () => {
  app.node(`node_modules/${VITE}`, 'build')
  await withServer(app.folder, [VITE, 'preview', ...VITE_ADDRESS], async (baseURL) => {
    process.env.PLAYWRIGHT_USE = JSON.stringify({ baseURL, launchOptions: chromiumOptions })
    const report = app.node('node_modules/playwright/cli.js', 'test', '--reporter=json')
    expect(JSON.parse(report).stats).toMatchObject({ expected: 2, unexpected: 0 })
  })
})
