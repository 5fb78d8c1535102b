import { expectTilesOnCells, part, worstOffset } from '../board'
import { expect, host, test } from './host'

const ROW = {
  seed: 1,
  startGrid: [
    [0, 0, 0, 8],
    [0, 4, 0, 4],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
}
const board = (props) => h(Board2048, props, h(Probe))
const running = (page) => page.evaluate(() => document.getAnimations().length)

/** Holds every animation at a share of its length, still running but too slowly to see. */
const holdAt = (page, share) =>
  page.evaluate((share) => {
    for (const animation of document.getAnimations()) {
      animation.currentTime = animation.effect.getComputedTiming().duration * share
    }
  }, share)
const SLOW = { style: { '--g2048-duration': '100000s' } }

test('tiles slide, merged ones pop, new ones grow, and the points rise', async ({ page }) => {
  await host(page, board, { ...ROW, ...SLOW })
  await holdAt(page, 1)
  const slider = await page.locator('[data-value="8"]').elementHandle()
  const start = await slider.boundingBox()
  await part(page, 'board').press('ArrowLeft')
  expect((await slider.boundingBox()).x).toBeCloseTo(start.x, 0)

  await holdAt(page, 0.1)
  const merged = page.locator('[data-2048="tile"][data-value="8"][data-row="1"]')
  const spawned = part(page, 'tile').last()
  expect((await slider.boundingBox()).x).toBeLessThan(start.x - 100)
  await expect(part(page, 'parent')).toHaveCount(2)
  await expect(spawned).toBeHidden()
  await expect(part(page, 'gain')).toHaveText('+8')
  await expect(part(page, 'gain')).not.toHaveCSS('opacity', '0')

  await holdAt(page, 0.42)
  expect((await merged.boundingBox()).width).toBeGreaterThan(start.width * 1.05)
  expect((await spawned.boundingBox()).width).toBeLessThan(start.width * 0.95)

  await holdAt(page, 1)
  await expectTilesOnCells(page)
  await expect(part(page, 'parent')).toHaveCount(0)
  await expect(part(page, 'gain')).toHaveCSS('opacity', '0')
  expect(await running(page)).toBe(0)
})

test('a key in mid-slide counts at once, and the tile carries on without a jump', async ({
  page,
}) => {
  await host(page, board, { ...ROW, ...SLOW })
  await holdAt(page, 1)
  const tile = await page.locator('[data-value="8"]').elementHandle()
  await part(page, 'board').press('ArrowLeft')
  for (const key of ['ArrowRight', 'u']) {
    await holdAt(page, 0.08)
    const before = await tile.boundingBox()
    await page.keyboard.press(key)
    const after = await tile.boundingBox()
    expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(1)
    expect(await worstOffset(page)).toBeGreaterThan(20)
  }
})

test('with reduced motion, tiles are in their place at once', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await host(page, board, { ...ROW, ...SLOW })
  await part(page, 'board').press('ArrowLeft')
  expect(await worstOffset(page)).toBeLessThan(0.6)
  expect([await running(page), await part(page, 'parent').count()]).toEqual([0, 0])
})

test('if the page refuses animations, the game plays without them', async ({ page }) => {
  await host(page, board, ROW)
  await page.evaluate(() => {
    Animation.prototype.play = () => {
      throw new TypeError('Refused')
    }
  })
  await part(page, 'board').press('ArrowLeft')
  await expect(part(page, 'score')).toHaveText('8')
  await expect(part(page, 'parent')).toHaveCount(0)
  await expectTilesOnCells(page)
})

test('nothing runs while the game is idle', async ({ page }) => {
  await host(page, board, { ...ROW, storageKey: 'k', keyboard: 'global' })
  await part(page, 'board').press('ArrowLeft')
  await page.waitForTimeout(1500)
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable')
  const work = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics')
    return metrics.filter(({ name }) =>
      /^(ScriptDuration|RecalcStyleCount|LayoutCount)$/.test(name),
    )
  }
  const before = await work()
  await page.waitForTimeout(1000)
  expect(await work()).toEqual(before)
})

test('unmounting in mid-move leaves nothing behind', async ({ page }) => {
  await host(page, board, { ...ROW, keyboard: 'global' })
  await page.keyboard.press('ArrowLeft')
  await page.evaluate(() => {
    render(null)
    addEventListener('keydown', (event) => calls.push(event.defaultPrevented))
  })
  await expect(part(page, 'root')).toHaveCount(0)
  await page.keyboard.press('ArrowRight')
  await page.waitForTimeout(600)
  expect(await page.evaluate(() => calls)).toEqual([false])
})

for (const fit of ['width', 'contain']) {
  test(`with fit="${fit}", a move restyles nothing of the host's`, async ({ page, browser }) => {
    const HOSTS_OWN = 300
    await host(
      page,
      ([fit, length]) => {
        const own = h('div', null, ...Array.from({ length }, () => h('i')))
        const props = { fit, seed: 1, startGrid: [[2, 2, 4, 0]], autoFocus: true }
        return h('div', null, own, h(Board2048, props, own))
      },
      [fit, HOSTS_OWN],
    )
    await expectTilesOnCells(page)
    await browser.startTracing(page, { categories: ['devtools.timeline'] })
    await page.keyboard.press('ArrowLeft')
    await expect(part(page, 'score')).toHaveText('4')
    await expect(part(page, 'parent')).toHaveCount(0)
    await expectTilesOnCells(page)
    const { traceEvents } = JSON.parse(await browser.stopTracing())
    const restyled = traceEvents
      .filter(({ name }) => name === 'UpdateLayoutTree')
      .map(({ args }) => args.elementCount ?? 0)
    expect(Math.max(...restyled)).toBeGreaterThan(0)
    expect(Math.max(...restyled)).toBeLessThan(HOSTS_OWN)
  })
}
