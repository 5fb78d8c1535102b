import { createGame, move } from '@2048/core'
import { expectGame, part, worstOffset } from '../board'
import { expect, host, OPEN, test } from './host'

/** Gives the page `show(visible, props)`, which hides the game in an Activity or a Suspense. */
const hideable = ([how, first]) => {
  const never = new Promise(() => {})
  const Waiter = ({ visible }) => (visible ? null : React.use(never))
  const tree = (visible, props) => {
    const game = h(Board2048, props, h(Probe))
    const hider =
      how === 'Activity'
        ? h(React.Activity, { mode: visible ? 'visible' : 'hidden' }, game)
        : h(React.Suspense, null, game, h(Waiter, { visible }))
    return h('div', null, h('input'), hider)
  }
  window.show = (visible, props = first) => render(tree(visible, props))
  return tree(true, first)
}

async function show(page, visible, props) {
  await page.evaluate((args) => show(...args), [visible, props])
  await expect(part(page, 'board')).toBeVisible({ visible })
}

const SLOW = { style: { '--g2048-duration': '1000s' } }

for (const how of ['Activity', 'Suspense']) {
  test.describe(`hidden by ${how}`, () => {
    test('it takes new props, stands still, and drops no move', async ({ page }) => {
      await host(page, hideable, [how, { seed: 1, ...SLOW }])
      const next = { seed: 2, size: 5, startTiles: 9 }
      await show(page, false)
      await show(page, false, { ...next, ...SLOW })
      await show(page, true, { ...next, ...SLOW })
      await expectGame(page, createGame(next))
      expect(await worstOffset(page)).toBeLessThan(0.6)
      await part(page, 'board').press('ArrowLeft')
      await expectGame(page, move(createGame(next), 'left'))
    })

    test('it takes a save that another tab made meanwhile', async ({ page, context }) => {
      const props = { ...OPEN, storageKey: 'k' }
      await host(page, hideable, [how, props])
      await show(page, false)
      const other = await context.newPage()
      await host(other, hideable, [how, props])
      await part(other, 'board').press('ArrowLeft')
      await expect.poll(() => other.evaluate(() => games.game.saveStatus)).toBe('saved')
      await page.bringToFront()
      await show(page, true)
      await part(page, 'board').press('ArrowDown')
      await expectGame(page, ['left', 'down'].reduce(move, createGame(OPEN)))
    })

    test('it keeps its game, takes no focus and replays no move', async ({ page }) => {
      const startGrid = [
        [0, 4, 4],
        [0, 0, 8],
      ]
      await host(page, hideable, [how, { seed: 1, startGrid, autoFocus: true, ...SLOW }])
      await expect(part(page, 'board')).toBeFocused()
      await page.keyboard.press('ArrowLeft')
      await show(page, false)
      await page.getByRole('textbox').focus()
      await show(page, true)
      await expect(page.getByRole('textbox')).toBeFocused()
      await expectGame(page, move(createGame({ seed: 1, startGrid }), 'left'))
      expect(await worstOffset(page)).toBeLessThan(0.6)
      await expect(part(page, 'parent')).toHaveCount(0)
      await expect(part(page, 'gain')).toHaveCSS('opacity', '0')
    })

    test('it gets back a focus that only the hiding took', async ({ page }) => {
      await host(page, hideable, [how, OPEN])
      await part(page, 'board').focus()
      await show(page, false)
      await expect(page.locator('body')).toBeFocused()
      await show(page, true)
      await expect(part(page, 'board')).toBeFocused()
    })
  })
}
