import { createGame, legalMoves, serialize } from '@2048/core'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { openTab } from '../../test/tab'
import { readSave } from '../storage/envelope'

const RULES = [{ size: 5 }, { size: 6 }, { size: 7, powerUps: { remove: 3 } }]
const KEEP_TURNS = 20

const step = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), tab: fc.nat(1), ...fields })
const steps = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: step('play', { turns: fc.constantFrom(1, 2, 7, 25) }) },
    { weight: 3, arbitrary: step('wait', { ms: fc.constantFrom(50, 300, 2000, 20_000) }) },
    { weight: 2, arbitrary: step('restart') },
    { weight: 2, arbitrary: step('options', { rules: fc.constantFrom(...RULES) }) },
    { weight: 2, arbitrary: step('hear') },
    step('fault', { failing: fc.constantFrom('writes', 'all', 'none', 'none') }),
    step('visibility', { visible: fc.boolean() }),
    ...['undo', 'redo', 'restore', 'end', 'remove', 'load', 'reload'].map((type) => step(type)),
  ),
  { minLength: 10, maxLength: 45 },
)

/** A storage that can be made to fail. With `delay` it answers by promise. */
function storageOf(world, delay) {
  const answer = (isWrite, work) => {
    const run = () => {
      if (world.failing === 'all' || (isWrite && world.failing === 'writes'))
        throw new Error('Down.')
      return work()
    }
    return delay ? new Promise((resolve) => setTimeout(resolve, delay())).then(run) : run()
  }
  return {
    getItem: (key) => answer(false, () => world.data[key] ?? null),
    setItem: (key, text) => answer(true, () => void (world.data[key] = text)),
    removeItem: (key) => answer(true, () => delete world.data[key]),
  }
}

const seedOf = (save) => save.game.options.seed
const savesOf = ({ data }) =>
  Object.keys(data).flatMap((key) => (key.endsWith(':game') ? readSave(data[key]) : []))

/** The played games that are on show, saved or restorable, by seed. */
function reachable(world) {
  const holders = [...world.tabs.map(({ state }) => state.session), ...savesOf(world)]
  const saves = holders.flatMap((holder) => [holder, holder.kept])
  return new Map(saves.filter((save) => save?.game.moveCount).map((one) => [seedOf(one), one.game]))
}

/** Takes a step, and lets go of the games that the player gives up by it, as the docs say. */
async function take(world, { type, tab: index, ...given }) {
  const at = index % world.tabs.length
  const tab = world.tabs[at]
  const { session } = tab.state
  const giveUp = (save) => save && world.givenUp.add(seedOf(save))

  if (type === 'play') {
    for (let turn = 0; turn < given.turns; turn++) {
      const { kept, keptUntil = KEEP_TURNS, game } = tab.state.session
      if (game.moveCount + 1 >= keptUntil) giveUp(kept)
      tab.api.move(legalMoves(game)[turn % 2] ?? 'up')
    }
  } else if (type === 'remove') {
    if (session.game.moveCount + 1 >= (session.keptUntil ?? KEEP_TURNS)) giveUp(session.kept)
    tab.api.apply({ type, cell: session.game.tiles[0] ?? { row: 0, column: 0 } })
  } else if (type === 'load') {
    giveUp(session)
    tab.api.load(playOn(createGame(tab.options), 3))
  } else if (type === 'reload') {
    // A page that closes while storage is down takes what it could not write with it.
    if (world.failing === 'none') {
      await settle(world)
      tab.close()
      world.tabs[at] = world.open(tab.options)
    }
  } else if (type === 'options') tab.setOptions(given.rules)
  else if (type === 'wait') await vi.advanceTimersByTimeAsync(given.ms)
  else if (type === 'hear') tab.controller.sync()
  else if (type === 'fault') world.failing = given.failing
  else if (type === 'visibility') tab.controller.setVisible(given.visible)
  else {
    if (type === 'restore' && session.kept && session.game.moveCount < KEEP_TURNS) giveUp(session)
    // Undone to its deal, or ended there, a game is not a played one.
    if (type === 'undo' && session.game.moveCount === 1) giveUp(session)
    if (type === 'end' && session.game.moveCount === 0) giveUp(session)
    tab.api[type]()
  }
}

/** Storage works again, and every tab is hidden, shown, and hears the others. */
async function settle(world) {
  world.failing = 'none'
  for (let round = 0; round < 3; round++) {
    for (const { controller } of world.tabs) {
      controller.setVisible(false)
      controller.setVisible(true)
      await vi.advanceTimersByTimeAsync(20_000)
    }
  }
}

/** Of two games that wait to be restored in one slot, only the longer is kept. */
function noteOutgrown(world, owed) {
  const sessions = world.tabs.map(({ state }) => state.session)
  const found = reachable(world)
  for (const [seed, game] of owed) {
    const isOutgrownIn = (holder) =>
      holder.kept?.game.rows === game.rows &&
      holder.kept.game.moveCount >= game.moveCount &&
      ![holder, holder.kept].map(seedOf).includes(seed)
    // A save that still holds it may only be behind its tab.
    const holders = found.has(seed) ? sessions : [...sessions, ...savesOf(world)]
    if (holders.some(isOutgrownIn)) world.givenUp.add(seed)
  }
}

let runs = 0

async function check(script, { tabs, delay }) {
  let draws = 0
  vi.spyOn(Math, 'random').mockImplementation(() => (++draws * 0.618_033_988_75) % 1)
  const world = { data: {}, failing: 'none', givenUp: new Set() }
  const storage = storageOf(world, delay)
  if (!delay) vi.stubGlobal('localStorage', storage)
  const setUp = { storageKey: `k${++runs}`, storage, onWritten() {} }
  world.open = (options) => openTab(options, setUp)
  world.tabs = Array.from({ length: tabs }, () => world.open(RULES[0]))

  const owed = new Map()
  const bests = new Map()
  for (const next of script) {
    await take(world, next)
    noteOutgrown(world, owed)
    for (const [seed, game] of reachable(world)) {
      if (game.moveCount <= (owed.get(seed)?.moveCount ?? Infinity) || next.type === 'play') {
        owed.set(seed, game)
      }
    }
    for (const { api, options } of world.tabs) {
      bests.set(options, Math.max(bests.get(options) ?? 0, api.best))
    }
  }
  await settle(world)
  noteOutgrown(world, owed)

  const found = reachable(world)
  expect([...owed.keys()].filter((seed) => !found.has(seed) && !world.givenUp.has(seed))).toEqual(
    [],
  )
  const codes = savesOf(world).map(({ game }) => serialize(game))
  for (const { api } of world.tabs) {
    expect(api).toMatchObject({ ready: true, saveStatus: 'saved' })
    if (api.game.moveCount) expect(codes).toContain(serialize(api.game))
  }
  world.tabs.forEach((tab) => tab.close())
  for (const [options, best] of bests) {
    const visitor = world.open(options)
    await vi.advanceTimersByTimeAsync(5000)
    expect(visitor.api.best).toBe(best)
    visitor.close()
  }
}

let calls = 0

test.each([
  ['two tabs on localStorage', { tabs: 2 }],
  ['one on a slow adapter', { tabs: 1, delay: () => [10, 900, 120, 40][calls++ % 4] }],
])(
  'with %s, a played game stays on show, saved or restorable',
  async (_, setUp) => {
    vi.useFakeTimers()
    await fc.assert(
      fc.asyncProperty(steps, (script) => {
        calls = 0
        return check(script, setUp).finally(() => vi.clearAllTimers())
      }),
      { numRuns: 100 },
    )
  },
  60_000,
)
