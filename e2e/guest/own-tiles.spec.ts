import { createGame, move } from '@2048/core'
import { ARROWS, drag, expectGame, expectTilesOnCells, lineFrom, part, worstOffset } from '../board'
import { expect, host, movesOf, OPEN, test } from './host'

const ROW = {
  seed: 1,
  startGrid: [
    [0, 0, 0, 8],
    [0, 16, 0, 16],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
}
/** Each of the usual milliseconds takes 1,000 seconds. */
const SLOW = { style: { '--g2048-duration': '110000s' } }
const springy = ({ transition, ...props }) =>
  h(Board2048, { ...props, tiles: h(MotionTiles, { transition }) }, h(Celebration), h(Probe))
const running = (page) => page.evaluate(() => document.getAnimations().length)

/** Holds every animation of a `SLOW` board at what would usually be this many milliseconds. */
const holdAt = (page, ms) =>
  page.evaluate((ms) => document.getAnimations().forEach((one) => (one.currentTime = ms * 1e6)), ms)
const finish = (page) => holdAt(page, 5000)

test('a canvas covers the board and takes swipes', async ({ page }) => {
  await page.goto('/')
  await page.evaluate(
    (props) => render(h(Board2048, { ...props, tiles: h('canvas') }, h(Probe))),
    OPEN,
  )
  const canvas = page.locator('canvas')
  expect(await canvas.boundingBox()).toEqual(await part(page, 'board').boundingBox())
  await drag(page, await lineFrom(canvas, 'left'))
  expect(await movesOf(page)).toBe(1)
})

test('TileView stands on its cell inside any element, and not at all once it is removed', async ({
  page,
}) => {
  await host(
    page,
    (props) => {
      const Layer = () => useTiles().map((tile) => h(TileView, { key: tile.id, tile }))
      return h(Board2048, { ...props, tiles: h('div', null, h('div', null, h(Layer))) })
    },
    ROW,
  )
  await part(page, 'board').press('ArrowLeft')
  await expectTilesOnCells(page)
  await page.keyboard.press('u')
  await expect(page.locator('[data-role=removed]')).toHaveCount(1)
  await expect(page.locator('[data-role=removed]')).toBeHidden()
})

test('MotionTiles overshoot a little, pop and grow, and Celebration marks the top tile', async ({
  page,
}) => {
  await host(page, springy, { ...ROW, ...SLOW })
  await finish(page)
  const slider = page.locator('[data-value="8"]')
  const merged = page.locator('[data-value="32"]')
  const spawned = page.locator('[data-role=spawned]')
  const start = await slider.boundingBox()
  const home = await part(page, 'cell').first().boundingBox()
  await part(page, 'board').press('ArrowLeft')
  expect((await slider.boundingBox()).x).toBeCloseTo(start.x, 0)
  await expect(merged).toBeHidden()
  await expect(spawned).toBeHidden()

  await holdAt(page, 125)
  const { x, width } = await slider.boundingBox()
  expect(x + width / 2).toBeLessThan(home.x + home.width / 2 - 2)
  expect(x).toBeGreaterThan((await part(page, 'board').boundingBox()).x)
  expect((await merged.boundingBox()).height).toBeGreaterThan(start.height * 1.1)
  expect((await spawned.boundingBox()).height).toBeLessThan(start.height)
  await expect(part(page, 'celebration')).toHaveCSS('pointer-events', 'none')
  await expect(part(page, 'celebration')).not.toHaveAttribute('data-won')

  await finish(page)
  await expect(part(page, 'parent').or(part(page, 'celebration'))).toHaveCount(0)
  await expectTilesOnCells(page)
  expect(await running(page)).toBe(0)

  // Neither an undo nor a merge below the top is celebrated.
  for (const key of ['u', 'ArrowDown']) await page.keyboard.press(key)
  await expect(part(page, 'celebration')).toHaveCount(0)
})

for (const transition of [
  undefined,
  { type: 'spring', bounce: 0.6 },
  { duration: 0.3, ease: 'linear' },
]) {
  test(`with the transition ${JSON.stringify(transition)}, a key in mid-slide makes no jump`, async ({
    page,
  }) => {
    await host(page, springy, { ...ROW, ...SLOW, transition })
    await finish(page)
    const tile = page.locator('[data-value="8"]')
    await part(page, 'board').press('ArrowLeft')
    for (const key of ['ArrowRight', 'u', 'u']) {
      await holdAt(page, 32)
      const before = await tile.boundingBox()
      await page.keyboard.press(key)
      const after = await tile.boundingBox()
      expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(1)
      expect(await worstOffset(page)).toBeGreaterThan(20)
    }
    await finish(page)
    await expectTilesOnCells(page)
  })
}

test('after a burst of keys in StrictMode, MotionTiles rest on their cells', async ({ page }) => {
  const options = { seed: 4, size: 5, merge: 'fibonacci', walls: [{ row: 2, column: 2 }] }
  await host(
    page,
    (props) =>
      h(React.StrictMode, null, h(Board2048, { ...props, tiles: h(MotionTiles) }, h(Celebration))),
    { ...options, autoFocus: true },
  )
  const turns = Array(5).fill(['left', 'down', 'right', 'up']).flat()
  for (const turn of turns) await page.keyboard.press(ARROWS[turn])
  for (const key of 'uuuyyy') await page.keyboard.press(key)
  await expectGame(
    page,
    turns.reduce((game, turn) => move(game, turn), createGame(options)),
  )
  await expectTilesOnCells(page)
  await expect(part(page, 'parent')).toHaveCount(0)
})

test('when moves come faster than frames, as in autoplay, MotionTiles keep up', async ({
  page,
}) => {
  await host(page, springy, {
    seed: 1,
    startGrid: [[0, 0, 0, 64], ...Array(15).fill([0, 0, 0, 0])],
  })
  const [tile, cell] = await page.evaluate(() => {
    flushSync(() => games.game.move('left'))
    for (let turn = 0; turn < 40; turn++) flushSync(() => games.game.move(turn % 2 ? 'down' : 'up'))
    return ['[data-value="64"]', '[data-2048=cell]'].map((selector) => {
      const { left, right } = document.querySelector(selector).getBoundingClientRect()
      return (left + right) / 2
    })
  })
  expect(tile).toBeCloseTo(cell, 0)
})

test('under reduced motion, MotionTiles and Celebration stand still', async ({ page }) => {
  await host(page, springy, { ...ROW, ...SLOW })
  await finish(page)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await part(page, 'board').press('ArrowLeft')
  expect(await worstOffset(page)).toBeLessThan(0.6)
  await expect(part(page, 'parent').or(part(page, 'celebration'))).toHaveCount(0)
  expect(await running(page)).toBe(0)
})

test("in an iframe's portal, MotionTiles slide and Celebration marks a win", async ({ page }) => {
  await page.goto('/')
  await page.evaluate(
    (props) => {
      const frame = document.body.appendChild(document.createElement('iframe'))
      Object.assign(frame, { width: 400, height: 500 })
      const { head, body } = frame.contentDocument
      const { href } = document.querySelector('link[rel=stylesheet]')
      head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }))
      render(createPortal(h(Board2048, { ...props, tiles: h(MotionTiles) }, h(Celebration)), body))
    },
    { ...ROW, ...SLOW, target: 32 },
  )
  const frame = page.frameLocator('iframe')
  await expect(part(frame, 'board')).toHaveCSS('position', 'relative')
  await part(frame, 'board').press('ArrowLeft')
  expect(await worstOffset(frame)).toBeGreaterThan(20)
  await expect(part(frame, 'celebration')).toHaveAttribute('data-won')
})
