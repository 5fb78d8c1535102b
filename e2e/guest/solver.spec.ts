import { rewind, serialize, toGrid } from '@2048/core'
import { analyze } from '@2048/core/solver'
import { findReviewed, several } from '../../packages/core/test/reviewed-games'
import { axeFindings } from '../axe'
import { ARROWS, expectTilesOnCells, gridIn, part, swipe } from '../board'
import { expect, gameOf, host, movesOf, test } from './host'

const withSolver = () =>
  h(Board2048, { seed: 1 }, h(Probe), h(HintButton), h(AutoplayButton, { speed: Infinity }))

test('a hint comes from a worker, which starts at the first move and ends with the game', async ({
  page,
}) => {
  await host(page, withSolver)
  expect(page.workers()).toEqual([])
  await part(page, 'board').press('ArrowDown')
  await expect.poll(() => page.workers()).toHaveLength(1)
  await part(page, 'hint').click()
  const { best } = analyze(toGrid(await gameOf(page)))
  await expect(part(page, 'hint-arrow')).toHaveAttribute('data-direction', best)
  await expect(page.getByRole('status')).toHaveText(`Hint: move ${best}.`)
  expect(page.workers()).toHaveLength(1)
  await page.evaluate(() => render(null))
  await expect.poll(() => page.workers()).toEqual([])
})

for (const place of ['a worker', 'the main thread']) {
  test(`flat out in ${place}, autoplay is quiet and a key stops it`, async ({ page }) => {
    if (place !== 'a worker') await page.addInitScript(() => delete window.Worker)
    await host(page, withSolver)
    await part(page, 'autoplay').click()
    await expect.poll(() => movesOf(page), { timeout: 60_000 }).toBeGreaterThan(300)
    await expect(page.getByRole('status')).toBeEmpty()
    await page.keyboard.press('ArrowLeft')
    await expect(part(page, 'autoplay')).toHaveText('Autoplay')
    const moves = await movesOf(page)
    await page.waitForTimeout(300)
    expect(await movesOf(page)).toBe(moves)
    await expect(part(page, 'best')).toHaveText('0')
  })
}

test.describe('Try again', () => {
  test.use({ hasTouch: true })

  for (const fit of ['width', 'contain']) {
    test(`with fit="${fit}", page-wide keys and a SwipeArea leaves the game alone`, async ({
      page,
    }) => {
      const { game, points } = findReviewed(several)
      const [first, second] = points
      const tree = ([defaultGame, fit]) =>
        h(
          React.StrictMode,
          null,
          h(
            'div',
            { style: { width: 600, height: 600 } },
            h(
              Board2048,
              { defaultGame, fit, keyboard: 'global' },
              h(Probe),
              h(SwipeArea, { style: { width: '100%' } }, h(Review)),
            ),
          ),
        )
      await host(page, tree, [game, fit])
      await part(page, 'review').click()
      await part(page, 'retry').first().waitFor()
      expect(await axeFindings(page, '[data-2048=findings]')).toEqual([])
      const sizeOf = async (board) => {
        const { width, height } = await board.boundingBox()
        return [width, height].map(Math.round)
      }
      const size = await sizeOf(part(page, 'board'))

      await part(page, 'retry').first().click()
      const dialog = page.getByRole('dialog')
      await expect.poll(() => gridIn(dialog)).toEqual(toGrid(rewind(game, first.index)))
      await expectTilesOnCells(dialog)
      expect(await sizeOf(part(dialog, 'board'))).toEqual([428, 428])
      expect(await sizeOf(part(page, 'board').first())).toEqual(size)

      await swipe(part(page, 'verdict'), 'left')
      await swipe(part(dialog, 'board'), first.best)
      await part(page, 'next-mistake').click()
      await page.keyboard.type('ur')
      await page.keyboard.press(ARROWS[second.best])
      await expect(part(page, 'verdict')).toContainText('is a good move')
      await part(page, 'close').click()
      await expect(part(page, 'retry').first()).toBeFocused()
      expect(serialize(await gameOf(page))).toBe(serialize(game))
    })
  }
})
