import { toGrid } from '@2048/core'
import { analyze } from '@2048/core/solver'
import { part } from '../board'
import { expect, gameOf, host, movesOf, test } from './host'

const withSolver = () =>
  h(Board2048, { seed: 1 }, h(Probe), h(HintButton), h(AutoplayButton, { speed: Infinity }))

test('a hint comes from a worker, which ends with the game', async ({ page }) => {
  await host(page, withSolver)
  expect(page.workers()).toEqual([])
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
