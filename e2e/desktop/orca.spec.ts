import { expect } from '@playwright/test'
import puppeteer from 'puppeteer-core'
import { wholeChromium, firefoxPath } from '../../scripts/browsers'
import { test as base } from './desktop'
import { startOrca } from './orca'

const test = base.extend({
  orca: [async ({ desktop }, use) => use(await startOrca(desktop)), { scope: 'worker' }],
})

// Only one Orca can run for a user.
test.describe.configure({ mode: 'default', timeout: 180_000 })

const BROWSERS = {
  chrome: () => ({
    ...wholeChromium,
    args: [
      '--force-renderer-accessibility',
      '--disable-gpu',
      ...(process.getuid() ? [] : ['--no-sandbox']),
    ],
  }),
  firefox: () => ({ executablePath: firefoxPath() }),
}

const gamePage = () => {
  const props = {
    seed: 1,
    target: 16,
    walls: [{ row: 1, column: 0 }],
    startGrid: [
      [4, 4, 8],
      [0, 0, 0],
      [0, 0, 2],
    ],
    powerUps: { swap: 1, remove: { start: 0, earnedBy: 8, max: 1 } },
  }
  render(
    h(
      Game2048,
      props,
      h('button', { style: { height: 300 } }, 'Start'),
      h(Board, null, h(Overlay)),
      h(PowerUps),
      h(HintButton),
    ),
  )
}

for (const [browser, options] of Object.entries(BROWSERS)) {
  test(`Orca plays in ${browser}, with no switch of mode`, async ({ desktop, orca, server }) => {
    const app = await puppeteer.launch({ browser, headless: false, env: desktop.env, ...options() })
    try {
      const [page] = await app.pages()
      await page.goto(server.url)
      await page.evaluate(gamePage)
      await orca.says('Finished loading A host page')
      // A real click, since a new window gives the keys to its address bar.
      await orca.click(await page.evaluate(() => [screenX + 100, screenY + 250]), 'Start')
      const { press } = orca

      await press('Tab', /2048 game.* Arrow keys.* Walls stop/)
      await press('Left', 'Earned: Remove. Moved left. Merged 8.')
      await press('b', 'Row 1: 8, 8,')

      await press('Tab', 'Swap, 1 left')
      const opening = await press('Return', 'Pick two tiles to swap.')
      expect(opening).not.toContain('slide the tiles')
      await press('Down', 'wall at row 2, column 1.')
      await press('Escape', 'Cancelled.')

      await press('Tab', 'Swap, 1 left')
      await press('Tab', 'Remove, 1 left')
      await press('Tab', 'Hint')
      await press('Return', 'Hint: move')

      await press('Left', /Merged 16.* You win!/)
      await press('Tab', 'Keep playing')
      await press('Tab', 'Swap, 1 left')
    } finally {
      await app.close()
    }
  })
}
