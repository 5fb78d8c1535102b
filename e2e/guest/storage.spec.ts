import { createGame, move, serialize } from '@2048/core'
import { expectGame, part } from '../board'
import { expect, gameOf, host, movesOf, test } from './host'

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
    await expectGame(tab, game)
    await expect(part(tab, 'best')).toHaveText(String(game.score))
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
