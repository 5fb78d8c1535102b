import { createGame, move, serialize } from '@2048/core'
import { expectGame, part } from '../board'
import { expect, gameOf, host, movesOf, rehost, test } from './host'

const RICH = {
  seed: 1,
  startGrid: [
    [512, 512, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 2],
  ],
}
const open = (page, props = {}) =>
  host(
    page,
    (props) =>
      h(
        Board2048,
        { storageKey: 'k', onError: ({ code }) => calls.push(code), ...props },
        h(Probe),
      ),
    props,
  )
const errors = (page) => page.evaluate(() => calls)
const storage = (page) => page.evaluate(() => ({ ...localStorage }))
const gameKey = async (page) =>
  Object.keys(await storage(page)).find((key) => key.endsWith(':game'))

async function play(page, ...keys) {
  for (const key of keys) await part(page, 'board').press(`Arrow${key}`)
}

test('a reload right after a move keeps it, and idle reloads write nothing', async ({ page }) => {
  await open(page)
  await play(page, 'Left', 'Up', 'Right', 'Down')
  const game = await gameOf(page)
  await open(page)
  const saved = await storage(page)
  for (let reload = 0; reload < 2; reload++) {
    expect(await gameOf(page)).toEqual(game)
    await open(page)
  }
  expect(await storage(page)).toEqual(saved)
})

test('a second tab follows the first, and the best never falls', async ({ page, context }) => {
  const other = await context.newPage()
  await open(page, RICH)
  await open(other, RICH)
  await play(page, 'Left')
  const inFirst = move(createGame(RICH), 'left')
  await expectGame(other, inFirst)
  await play(other, 'Down')
  await expectGame(page, move(inFirst, 'down'))

  await part(other, 'restart').click()
  await expectGame(page, createGame(RICH))
  for (const tab of [other, page]) {
    await open(tab, RICH)
    await expect(part(tab, 'best')).toHaveText('1024')
  }
  await part(page, 'undo').click()
  await expectGame(page, move(inFirst, 'down'))
})

test("a tab that missed the other's moves does not overwrite them", async ({ page, context }) => {
  const asleep = await context.newPage()
  await asleep.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation(), true),
  )
  await open(asleep, RICH)
  await open(page, RICH)
  await play(page, 'Left', 'Down')
  const game = await gameOf(page)
  await expect.poll(async () => JSON.stringify(await storage(asleep))).toContain(serialize(game))
  await play(asleep, 'Down')
  for (const tab of [asleep, page]) {
    await open(tab, RICH)
    await expect(part(tab, 'best')).toHaveText(String(game.score))
    const { game: shown, otherCopies } = await tab.evaluate(() =>
      JSON.parse(JSON.stringify(games.game)),
    )
    expect(new Set([shown, ...otherCopies])).toEqual(
      new Set([game, move(createGame(RICH), 'down')]),
    )
  }
})

const SABOTAGE = {
  setItem: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  },
  'reading localStorage': () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError')
      },
    }),
}
for (const [name, sabotage] of Object.entries(SABOTAGE)) {
  test(`when ${name} throws, play goes on and onError hears once`, async ({ page }) => {
    await page.addInitScript(sabotage)
    await open(page, RICH)
    for (const key of ['Left', 'Down', 'Right']) {
      await play(page, key)
      await page.waitForTimeout(400)
    }
    expect([await movesOf(page), await errors(page)]).toEqual([3, ['storage-failed']])
  })
}

const DAMAGE = {
  'cut in half': (text) => text.slice(0, text.length / 2),
  null: () => 'null',
  '{}': () => '{}',
  'of a newer version': (text) => text.replace('"version":1', '"version":2'),
  'holding an altered code': (text) => text.replace(/"code":"(...)./, '"code":"$1~'),
}
for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a save that is ${name} is reported and kept aside`, async ({ page }) => {
    await open(page, RICH)
    await play(page, 'Left')
    await page.goto('/')
    const key = await gameKey(page)
    const damaged = damage((await storage(page))[key])
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, damaged])

    await open(page, RICH)
    await play(page, 'Down')
    expect(await errors(page)).toEqual(['unreadable-save'])
    await open(page, RICH)
    await expectGame(page, move(createGame(RICH), 'down'))
    expect(await errors(page)).toEqual([])
    expect(Object.values(await storage(page))).toContain(damaged)
  })
}

test("the player's own save opens beyond the limit for shared codes", async ({ page }) => {
  await open(page, { size: 16 })
  const moveCount = await page.evaluate(() => {
    let { game } = games.game
    for (let turn = 0; game.moveCount <= 1_000_000 && !game.over; turn++) {
      game = core.move(game, ['left', 'down', 'right', 'up'][turn % 4])
    }
    games.game.load(game)
    return game.moveCount
  })
  await open(page, { size: 16 })
  expect(moveCount).toBeGreaterThan(1_000_000)
  expect(await page.evaluate(() => games.game.game.moveCount)).toBe(moveCount)
})

test('of three tabs that raise the best at once, the highest stays', async ({ page, context }) => {
  const tabs = [page, await context.newPage(), await context.newPage()]
  for (let round = 0; round < 4; round++) {
    const storageKey = `race-${round}`
    for (const [index, tab] of tabs.entries()) {
      // Controlled, so that each tab keeps a game of its own and they share only the best.
      await host(
        tab,
        ({ storageKey, value }) =>
          h(function Host() {
            const startGrid = [[value, value, 0]]
            const [game, onGameChange] = React.useState(() => core.createGame({ startGrid }))
            return h(Board2048, { storageKey, game, onGameChange }, h(Probe))
          }),
        { storageKey, value: 8 << ((index + round) % 3) },
      )
    }
    const at = Date.now() + 300
    const race = (at) => setTimeout(() => games.game.move('left'), at - Date.now())
    await Promise.all(tabs.map((tab) => tab.evaluate(race, at)))
    for (const tab of tabs) await expect(part(tab, 'best')).toHaveText('64')
    const stored = async () =>
      Object.entries(await storage(page)).find(([key]) => key.includes(storageKey))?.[1]
    await expect.poll(stored).toContain('"best":64')
  }
})

/** An account on a server that takes 300 ms a request. The test holds its data, so it outlives a page. */
async function withAccount(context) {
  const saves = new Map()
  await context.exposeFunction('serve', (key, text) =>
    text === undefined ? (saves.get(key) ?? null) : void saves.set(key, text),
  )
  await context.addInitScript(() => {
    const late = () => new Promise((resolve) => setTimeout(resolve, 300))
    window.account = {
      getItem: (key) => late().then(() => serve(key)),
      setItem: (key, text) => late().then(() => serve(key, text)),
    }
  })
  return saves
}

test('a move made just before leaving reaches an account, and no key stays', async ({
  page,
  context,
}) => {
  const saves = await withAccount(context)
  const openAccount = () =>
    host(page, (props) => h(Board2048, { ...props, storageKey: 'k', storage: account }), RICH)
  await openAccount()
  await play(page, 'Left')
  await openAccount()
  const game = move(createGame(RICH), 'left')
  await expectGame(page, game)
  await expect.poll(() => storage(page)).toEqual({})
  expect([...saves.values()].join()).toContain(serialize(game))
  await page.goto('/')
  expect(await storage(page)).toEqual({})
})

test('the notice never moves the board, and covers no tile where there is room', async ({
  page,
}) => {
  const layouts = [
    ['a document', { width: 400 }, {}, 'after'],
    ['a centred page', { display: 'grid', placeContent: 'center', height: 1000 }, {}, 'below'],
    ['a box that clips', { width: 400, height: 490, overflow: 'hidden' }, {}, 'over'],
    ['a fitted box', { width: 400, height: 560 }, { fit: 'contain' }],
  ]
  await page.setViewportSize({ width: 800, height: 1000 })
  for (const [name, style, props, place] of layouts) {
    await rehost(
      page,
      ({ style, props }) => {
        const setItem = () => Promise.reject(new Error('Down.'))
        const storage = { getItem: () => null, setItem }
        return h('div', { style }, h(Board2048, { ...props, storageKey: 'k', storage }))
      },
      { style, props: { ...RICH, ...props, seed: name } },
    )
    const before = await part(page, 'board').boundingBox()
    await play(page, 'Left')
    const notice = part(page, 'save-notice')
    await expect(notice).toBeInViewport({ ratio: 0.99 })
    if (place) await expect(notice).toHaveAttribute('data-place', place)
    const { y, height } = await notice.boundingBox()
    expect(await part(page, 'board').boundingBox(), name).toEqual(before)
    expect(y + height <= before.y + 10 || y >= before.y + before.height, name).toBe(true)
  }

  // The player has yet to scroll to this game, and there is room below it.
  await rehost(page, () => {
    const storage = { getItem: () => Promise.reject(new Error('Down.')), setItem() {} }
    return h('div', { style: { paddingTop: 3000 } }, h(Board2048, { storageKey: 'far', storage }))
  })
  const notice = part(page, 'save-notice')
  await expect(notice).not.toBeInViewport()
  await notice.scrollIntoViewIfNeeded()
  await expect(notice).toBeInViewport()
  await expect(notice).toHaveAttribute('data-place', 'after')
})
