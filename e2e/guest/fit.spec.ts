import { expectTilesOnCells, part } from '../board'
import { expect, host, rehost, test } from './host'

const PARENTS = [
  [200, 200],
  [300, 300],
  [400, 400],
  [900, 900],
  [400, 200],
  [500, 400],
  [640, 360],
  [1600, 200],
  [1600, 400],
  [200, 400],
  [320, 480],
  [375, 667],
  [300, 900],
]
const SIZES = [4, 8, { rows: 6, columns: 3 }, { rows: 3, columns: 6 }]

const fitted = ([layout, size]) => {
  const powerUps = { swap: 2, remove: { start: 0, earnedBy: 256, max: 2 } }
  const props = { fit: 'contain', seed: 1, size, moveLimit: 50, timeLimit: 90, powerUps }
  const layouts = {
    Board2048: () => h(Board2048, props),
    'Board2048 with every box': () => h(Board2048, props, h(Clock), h(MovesLeft), h(PowerUps)),
    parts: () => h(Game2048, props, h(Score), h(Board), h(UndoButton)),
    'loose parts': () => h(Game2048, props, h(Score), h(Clock), h(Board), h(UndoButton)),
    'six loose parts': () =>
      h(
        Game2048,
        props,
        ...[Score, Best, Clock, Board, UndoButton, RedoButton, HintButton].map((one) => h(one)),
      ),
    'a wrapped board': () => h(Game2048, props, h(Scores), h(SwipeArea, null, h(Board))),
    'wrapped parts': () => h(Game2048, props, h(SwipeArea, null, h(Scores), h(Board))),
    'a lone board': () => h(Game2048, props, h(Board)),
  }
  return layouts[layout]()
}

/** Resizes the parent, and measures the board and what stands around it. */
const measure = (page, parent) =>
  page.evaluate(([width, height]) => {
    Object.assign(app.style, { width: `${width}px`, height: `${height}px` })
    const boxesOf = (selector) =>
      [...app.querySelectorAll(selector)].map((element) => element.getBoundingClientRect())
    const outer = app.getBoundingClientRect()
    const [board] = boxesOf('[data-2048="board"]')
    const [cell] = boxesOf('[data-2048="cell"]')
    const others = boxesOf('button,[data-2048="stat"]')
    const all = [board, ...others]
    const overlap = (a, b) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.5
    const overhang = ({ left, top, right, bottom }) =>
      Math.max(outer.left - left, outer.top - top, right - outer.right, bottom - outer.bottom)
    return {
      inside: all.every((box) => overhang(box) < 0.5),
      apart: all.every((a, index) => all.slice(0, index).every((b) => !overlap(a, b))),
      square: Math.abs(cell.width - cell.height) < 0.5,
      // The board's size, as a share of what the parent could hold with nothing else in it.
      share: Math.max(board.width / width, board.height / height),
      beside: others.every((box) => box.right <= board.left),
      gap: board.left - Math.max(...others.map(({ right }) => right)),
    }
  }, parent)

for (const [layout, leastShare] of Object.entries({
  Board2048: 0.7,
  'Board2048 with every box': 0.5,
  parts: 0.55,
  'loose parts': 0.55,
  'six loose parts': 0.55,
  'a wrapped board': 0.7,
  'wrapped parts': 0.7,
  'a lone board': 0.99,
})) {
  test(`${layout} fits every parent, with a board of any shape`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' })
    for (const size of SIZES) {
      await rehost(page, fitted, [layout, size])
      for (const parent of PARENTS) {
        const found = await measure(page, parent)
        const where = JSON.stringify({ size, parent })
        expect.soft(found, where).toMatchObject({ inside: true, apart: true, square: true })
        expect.soft(found.share, where).toBeGreaterThan(leastShare)
      }
      await expectTilesOnCells(page)
    }
  })
}

test('scores and buttons go beside the board only where that makes it larger', async ({ page }) => {
  for (const [size, parent, beside] of [
    [4, [1600, 400], true],
    [4, [600, 400], true],
    [4, [400, 400], false],
    [4, [400, 800], false],
    [{ rows: 6, columns: 3 }, [400, 400], true],
    [{ rows: 3, columns: 6 }, [600, 400], false],
  ]) {
    await rehost(page, fitted, ['Board2048', size])
    const found = await measure(page, parent)
    expect(found.beside).toBe(beside)
    if (!beside) continue
    expect(found.share).toBeCloseTo(1)
    // The board's focus ring takes 5px.
    expect(found.gap).toBeGreaterThan(5)
  }
})

test('a game of another shape is fitted anew, and a parent with no height still shows it', async ({
  page,
}) => {
  await host(page, fitted, ['Board2048', 4])
  expect((await part(page, 'board').boundingBox()).height).toBeGreaterThan(400)
  await page.evaluate(`render((${fitted})(['Board2048', { rows: 2, columns: 8 }]))`)
  await expect(part(page, 'board')).toHaveAttribute('data-columns', '8')
  expect(await measure(page, [600, 400])).toMatchObject({
    inside: true,
    square: true,
    share: expect.closeTo(1),
  })
})

test('in a browser without sign(), the parts are stacked and still fit', async ({ page }) => {
  await host(page, fitted, ['Board2048', 4])
  await page.evaluate(() => {
    const [sheet] = document.styleSheets
    sheet.deleteRule([...sheet.cssRules].findIndex((rule) => rule.conditionText?.includes('sign(')))
  })
  for (const parent of PARENTS) {
    const expected = { inside: true, apart: true, square: true, beside: false }
    expect.soft(await measure(page, parent), `${parent}`).toMatchObject(expected)
  }
})

test('parts that a small panel cannot hold scroll, and fade out until the last shows', async ({
  page,
}) => {
  await host(page, () => {
    const children = h('div', { style: { height: 300, flex: 1 } })
    return h(
      'div',
      { style: { width: 240, height: 260 } },
      h(Board2048, { fit: 'contain' }, children),
    )
  })
  const footer = part(page, 'footer')
  await expect(footer).toHaveCSS('mask-image', /gradient/)
  await footer.evaluate((footer) => footer.scrollTo(0, 300))
  await expect(footer).toHaveCSS('mask-image', 'none')
})

test('a small panel whose parts fit does not scroll', async ({ page }) => {
  await host(page, fitted, ['Board2048 with every box', 4])
  await measure(page, [240, 320])
  expect(await part(page, 'footer').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0)
})

test("none of the game's selectors is tried on the host's own elements", async ({
  page,
  browser,
}) => {
  const HOSTS_OWN = 1000
  await host(page, () => h(Board2048, { fit: 'contain' }))
  await expect(part(page, 'tile')).toHaveCount(2)
  await page.addStyleTag({ content: 'aside > :not(b) { color: red }' })
  // What the Performance panel's "Selector stats" records.
  await browser.startTracing(page, { categories: ['disabled-by-default-blink.debug'] })
  await page.evaluate((count) => {
    document.body.insertAdjacentHTML('beforeend', `<aside>${'<i></i>'.repeat(count)}</aside>`)
    return document.body.offsetHeight
  }, HOSTS_OWN)
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const tried = traceEvents
    .flatMap(({ args }) => args?.selector_stats?.selector_timings ?? [])
    .filter((timing) => timing.match_attempts - timing.fast_reject_count >= HOSTS_OWN)
    .map(({ selector }) => selector)
  expect(tried).toContain('aside > :not(b)')
  expect(tried.filter((selector) => selector.includes('data-2048'))).toEqual([])
})
