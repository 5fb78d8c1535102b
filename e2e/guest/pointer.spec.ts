import { part, swipe } from '../board'
import { expect, gameOf, host, movesOf, OPEN, rehost, test } from './host'

const longPage = (props) =>
  h(
    'div',
    { style: { height: 3000 } },
    h(Board2048, props, h(Probe), h(DirectionPad)),
    h('h1', null, 'Text'),
  )
const scrolled = (page) => page.evaluate(() => scrollY)

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 800 } })

  test('a swipe in any direction is one move and no scroll', async ({ page }) => {
    for (const direction of ['up', 'down', 'left', 'right']) {
      await rehost(page, longPage, OPEN)
      await swipe(part(page, 'board'), direction)
      await expect.poll(() => gameOf(page)).toMatchObject({ moveCount: 1, lastMove: { direction } })
      expect(await scrolled(page)).toBe(0)
    }
  })

  test('a tap straight after a swipe is not taken for stopping a fling', async ({ page }) => {
    await host(page, longPage, OPEN)
    const undo = await part(page, 'undo').boundingBox()
    await swipe(part(page, 'board'), 'left')
    await swipe(part(page, 'board'), 'right')
    await page.touchscreen.tap(undo.x + 20, undo.y + 20)
    await expect.poll(() => movesOf(page)).toBe(1)
  })

  test('nor is one after a swipe that made the game read-only', async ({ page }) => {
    await host(
      page,
      (props) =>
        h(function Host() {
          const [readOnly, setReadOnly] = React.useState(false)
          const unlock = h('button', { onClick: () => setReadOnly(false) }, 'Unlock')
          return h(Board2048, { ...props, readOnly, onGameChange: () => setReadOnly(true) }, unlock)
        }),
      OPEN,
    )
    const unlock = await page.getByText('Unlock').boundingBox()
    await swipe(part(page, 'board'), 'left')
    await expect(part(page, 'board')).toHaveAttribute('data-readonly')
    await page.touchscreen.tap(unlock.x + 10, unlock.y + 10)
    await expect(part(page, 'board')).not.toHaveAttribute('data-readonly')
  })

  test('a tap is no move, but one on the pad is', async ({ page }) => {
    await host(page, longPage, OPEN)
    await part(page, 'board').tap()
    await swipe(part(page, 'board'), 'left', 6)
    expect(await movesOf(page)).toBe(0)
    await page.getByRole('button', { name: 'Move up' }).tap()
    await expect.poll(() => movesOf(page)).toBe(1)
  })

  for (const [name, readOnly, selector] of [
    ['beside the board', false, 'h1'],
    ['on a read-only board', true, '[data-2048="board"]'],
  ]) {
    test(`a swipe ${name} scrolls the page`, async ({ page }) => {
      await host(page, longPage, { ...OPEN, readOnly })
      await swipe(page.locator(selector), 'up')
      await expect.poll(() => scrolled(page)).toBeGreaterThan(0)
      expect(await movesOf(page)).toBe(0)
    })
  }
})

test("a mouse swipes past the board's edge, and only with its main button", async ({ page }) => {
  await host(page, longPage, OPEN)
  const box = await part(page, 'board').boundingBox()
  for (const [button, moves] of [
    ['right', 0],
    ['left', 1],
  ]) {
    await page.mouse.move(box.x + box.width - 4, box.y + 200)
    await page.mouse.down({ button })
    await page.mouse.move(box.x + box.width + 200, box.y + 210, { steps: 20 })
    await page.mouse.up({ button })
    expect(await movesOf(page)).toBe(moves)
  }
  await expect(part(page, 'board')).toBeFocused()
})

test("the overlay's buttons take a click, and focus returns to the board", async ({ page }) => {
  await host(page, longPage, {
    startGrid: [
      [1024, 1024, 0],
      [0, 0, 0],
      [0, 0, 0],
    ],
  })
  await part(page, 'board').press('ArrowLeft')
  await page.getByRole('button', { name: 'Keep playing' }).click()
  await expect(part(page, 'overlay')).toHaveCount(0)
  await expect(part(page, 'board')).toBeFocused()
})

test('any child of the board keeps its clicks', async ({ page }) => {
  await host(page, () => {
    const cover = { style: { position: 'absolute', inset: 0 }, onClick: () => calls.push('click') }
    return h(Game2048, null, h(Board, null, h('div', cover, 'Tap to start')))
  })
  await page.getByText('Tap to start').click()
  expect(await page.evaluate(() => calls)).toEqual(['click'])
})
