import { part } from '../board'
import { expect, gameOf, host, rehost, test } from './host'

test.use({ reducedMotion: 'reduce' })

test('at any width, Restore comes and goes without moving the board', async ({ page }) => {
  const turns = Array.from({ length: 40 }, (_, turn) => ['left', 'down', 'right'][turn % 3])
  for (const width of [320, 375, 800]) {
    await page.setViewportSize({ width, height: 700 })
    await rehost(page, () => h(Board2048, { seed: 1 }, h(Probe)))
    const before = await part(page, 'board').boundingBox()
    await page.evaluate(
      (turns) => flushSync(() => turns.forEach((way) => games.game.move(way))),
      turns,
    )
    const game = await gameOf(page)
    await part(page, 'board').press('r')
    await page.keyboard.press('ArrowLeft')
    await expect(part(page, 'restore')).toBeInViewport({ ratio: 1 })
    expect(await part(page, 'board').boundingBox()).toEqual(before)
    await part(page, 'restore').click()
    expect(await gameOf(page)).toEqual(game)
    await expect(part(page, 'board')).toBeFocused()
    expect(await part(page, 'board').boundingBox()).toEqual(before)
  }
})

test('with asChild, a button looks exactly as the host’s own does', async ({ page }) => {
  await host(page, () => {
    const own = () => h('button', null, 'Mine')
    const parts = [UndoButton, RestartButton, RestoreButton, HintButton, AutoplayButton, Review]
    return h(
      Game2048,
      { powerUps: { swap: 1 } },
      h(Board),
      h(
        'p',
        null,
        own(),
        h(PowerUpButton, { asChild: true, kind: 'swap' }, own()),
        ...parts.map((Part) => h(Part, { asChild: true }, own())),
      ),
    )
  })
  const looks = await page.getByRole('button').evaluateAll((buttons) =>
    buttons.map((button) => {
      const { color, background, font, padding, border, height, display } = getComputedStyle(button)
      return { color, background, font, padding, border, height, display }
    }),
  )
  expect(looks).toEqual(Array(8).fill(looks[0]))
})

/** The parts whose text is cut, or that reach past the game's sides. */
const misfits = (page) =>
  part(page, 'root').evaluate((root) => {
    const bounds = root.getBoundingClientRect()
    const parts = root.querySelectorAll(
      'button, [data-2048=label], [data-2048=stat], [data-2048=card], [data-2048=prompt]',
    )
    return [...parts]
      .filter((one) => {
        const { left, right } = one.getBoundingClientRect()
        const isCut = one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 2
        return isCut || left < bounds.left - 1 || right > bounds.right + 1
      })
      .map((one) => `${one.dataset[2048]}: ${one.textContent}`)
  })

test('every locale fits 320 px, and none mirrors the board', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 })
  await host(page, () => h(Board2048))
  for (const lang of await page.evaluate(() => Object.keys(locales))) {
    await page.evaluate((lang) => {
      const startGrid = [
        [2, 4, 8],
        [4, 8, 16],
        [2, 4, 8],
      ]
      const powerUps = { swap: 2, remove: { start: 1, earnedBy: 1024, max: 2 } }
      const rules = { startGrid, powerUps, moveLimit: 1000, timeLimit: 180, best: 1_234_567 }
      const parts = [Clock, MovesLeft, PowerUps, HintButton, AutoplayButton, Review]
      const children = parts.map((Part) => h(Part))
      render(h(Board2048, { key: lang, locale: locales[lang], ...rules }, ...children))
    }, lang)
    await expect(part(page, 'root')).toHaveAttribute('lang', lang)
    expect(await misfits(page), lang).toEqual([])
    await part(part(page, 'rescue'), 'swap').click()
    await page.keyboard.press('Enter')
    expect(await misfits(page), lang).toEqual([])
    for (const name of ['tile', 'pick']) {
      const [first, second] = await Promise.all(
        [0, 1].map((n) => part(page, name).nth(n).boundingBox()),
      )
      expect(first.x, lang).toBeLessThan(second.x)
    }
  }
})

test('MovesLeft, Clock and PowerUps in one row show their whole labels', async ({ page }) => {
  const inOneRow = (lang) => {
    const props = { locale: locales[lang], moveLimit: 50, powerUps: { swap: 1, remove: 1 } }
    return h(Board2048, props, h(MovesLeft), h(Clock), h(PowerUps))
  }
  for (const lang of ['en', 'de', 'ru']) {
    await rehost(page, inOneRow, lang)
    for (const width of [500, 470, 440]) {
      await page.evaluate((width) => (app.style.width = `${width}px`), width)
      expect(await misfits(page), `${lang} ${width}`).toEqual([])
    }
  }
})

test('on a phone, the rescue card of any board shows whole, with named buttons', async ({
  page,
}) => {
  const stuck = ([lang, shape]) => {
    const [rows, columns] = shape.split('x').map(Number)
    const startGrid = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => 2 << ((row + column) % 2)),
    )
    return h(Board2048, { locale: locales[lang], startGrid, powerUps: { swap: 2, remove: 1 } })
  }
  await page.setViewportSize({ width: 320, height: 700 })
  for (const lang of ['en', 'de']) {
    for (const shape of ['3x5', '8x3', '3x8']) {
      await rehost(page, stuck, [lang, shape])
      await expect(part(page, 'power-name').filter({ visible: true })).toHaveCount(2)
      expect(await misfits(page), `${lang} ${shape}`).toEqual([])
    }
  }
})
