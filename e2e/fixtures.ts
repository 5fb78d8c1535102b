import { test as base, expect } from '@playwright/test'
import { serve } from '../scripts/serve'

/** A console error or warning, or a foreign request, fails one of these tests. */
export const quietTest = base.extend({
  complaints: [
    async ({ context }, use) => {
      const complaints = []
      context.on('weberror', (error) => complaints.push(error.error().message))
      context.on('console', (message) => {
        // A test that blocks service workers is told so by Playwright, not by the page.
        if (message.text() === 'Service Worker registration blocked by Playwright') return
        if (['error', 'warning'].includes(message.type())) complaints.push(message.text())
      })
      context.on('request', (request) => {
        if (/^https?:(?!\/\/127\.0\.0\.1:)/.test(request.url())) complaints.push(request.url())
      })
      await use(complaints)
      expect(complaints).toEqual([])
    },
    { auto: true },
  ],
})

/** Quiet tests against a served folder. */
export const testOn = (folder) =>
  quietTest.extend({
    server: [
      // Playwright reads a fixture's dependencies from this pattern.
      // eslint-disable-next-line no-empty-pattern
      async ({}, use) => {
        const server = await serve(folder)
        await use(server)
        server.close()
      },
      { scope: 'worker' },
    ],
    baseURL: ({ server }, use) => use(server.url),
  })
