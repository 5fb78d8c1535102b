import { createGame, legalMoves, serialize, undo } from '@2048/core'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { openTab } from '../../test/tab'
import { readSave } from './envelope'

const RULES = [
  { size: 5 },
  { size: 6, merge: 'fibonacci' },
  { size: 7, powerUps: { remove: 3 }, walls: [{ row: 3, column: 3 }] },
]
const KEEP_TURNS = 20

const step = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), tab: fc.nat(1), ...fields })
const steps = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: step('play', { turns: fc.constantFrom(1, 2, 7, 25) }) },
    { weight: 3, arbitrary: step('wait', { ms: fc.constantFrom(50, 300, 2000, 20_000) }) },
    { weight: 2, arbitrary: step('restart') },
    { weight: 2, arbitrary: step('options', { rules: fc.constantFrom(...RULES) }) },
    { weight: 2, arbitrary: step('hear', { event: fc.constantFrom('storage', 'online') }) },
    step('fault', { failing: fc.constantFrom('writes', 'answers', 'all', 'none', 'none') }),
    step('presence', { presence: fc.constantFrom('visible', 'hidden') }),
    ...['undo', 'redo', 'restore', 'end', 'remove', 'load', 'reload', 'remount'].map((type) =>
      step(type),
    ),
  ),
  { minLength: 10, maxLength: 45 },
)

/**
 * One device's view of a storage that can be made to fail; `'answers'` stores, and then throws.
 * With `delay` it answers by promise. Writes are queued by key for the whole module, so devices
 * that must not wait for each other have keys of their own, which are one on the server.
 */
function storageOf(world, delay) {
  const shared = (key) => key.replace(/@\d/, '')
  const lastRead = {}
  const answer = (isWrite, work) => {
    const run = () => {
      const { failing } = world
      if (failing === 'all' || (isWrite && failing === 'writes')) throw new Error('Down.')
      const result = work()
      if (isWrite && failing === 'answers') throw new Error('Timed out.')
      return result
    }
    return delay ? new Promise((resolve) => setTimeout(resolve, delay())).then(run) : run()
  }
  return {
    getItem: (key) => answer(false, () => (lastRead[key] = world.data[shared(key)] ?? null)),
    setItem: (key, text) =>
      answer(true, () => {
        world.hasRaced ||= lastRead[key] !== (world.data[shared(key)] ?? null)
        world.data[shared(key)] = text
      }),
    removeItem: (key) => answer(true, () => delete world.data[shared(key)]),
  }
}

const seedOf = (save) => save.game.options.seed
const savesOf = ({ data }) =>
  Object.keys(data).flatMap((key) => (key.endsWith(':game') ? readSave(data[key]).session : []))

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
  const beforeTurn = ({ kept, keptUntil = KEEP_TURNS, game }) =>
    game.moveCount + 1 >= keptUntil && giveUp(kept)

  if (type === 'play') {
    for (let turn = 0; turn < given.turns; turn++) {
      beforeTurn(tab.state.session)
      tab.api.move(legalMoves(tab.api.game)[turn % 2] ?? 'up')
      tab.commit()
    }
  } else if (type === 'remove') {
    beforeTurn(session)
    tab.api.apply({ type, cell: session.game.tiles[0] ?? { row: 0, column: 0 } })
  } else if (type === 'load') {
    giveUp(session)
    tab.api.load(playOn(createGame(tab.props.options), 3))
  } else if (type === 'reload' || type === 'remount') {
    // A page that closes takes what it could not write with it. An adapter's outlives an unmount.
    const isSameTab = type === 'remount' && world.hasAdapter
    if (!isSameTab && world.failing !== 'none') return
    if (!isSameTab) await settle(world)
    tab.setPresence('gone')
    world.tabs[at] = openTab(tab.props, isSameTab ? tab.page : newPage())
  } else if (type === 'options') tab.commit(world.propsFor(given.rules))
  else if (type === 'wait') await vi.advanceTimersByTimeAsync(given.ms)
  else if (type === 'hear') tab.page.dispatchEvent(new Event(given.event))
  else if (type === 'fault') world.failing = given.failing
  else if (type === 'presence') tab.setPresence(given.presence)
  else {
    const isSlip = session.kept && !session.kept.displaced && session.game.moveCount < KEEP_TURNS
    if (type === 'restore' && isSlip) giveUp(session)
    // Undone to its deal, or ended there, a game is not a played one.
    if (type === 'undo' && session.game.moveCount === 1) giveUp(session)
    if (type === 'end' && session.game.moveCount === 0) giveUp(session)
    tab.api[type]()
  }
  world.tabs[at].commit()
}

const newPage = () => document.createElement('div')

/** Storage works again, and every tab is hidden, shown, and hears the others. */
async function settle(world) {
  world.failing = 'none'
  for (let round = 0; round < 3; round++) {
    for (const tab of world.tabs) {
      tab.page.dispatchEvent(new Event('online'))
      tab.setPresence('visible')
      tab.setPresence('hidden')
      noteOutgrown(world)
      await vi.advanceTimersByTimeAsync(20_000)
    }
  }
}

/** Of two games that wait to be restored in one slot, only the longer is kept. */
function noteOutgrown(world) {
  const { owed } = world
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

async function check(script, { tabs, delay, timeLimit, isControlled }) {
  let [draws, calls] = [0, 0]
  vi.spyOn(Math, 'random').mockImplementation(() => (++draws * 0.618_033_988_75) % 1)
  const world = {
    data: {},
    failing: 'none',
    owed: new Map(),
    givenUp: new Set(),
    hasAdapter: !!delay,
  }
  const storage = storageOf(world, delay && (() => delay[calls++ % delay.length]))
  if (!delay) vi.stubGlobal('localStorage', storage)
  world.propsFor = (options) => ({ options, game: isControlled ? createGame(options) : undefined })
  runs++
  const open = (options, device) =>
    openTab(
      { ...world.propsFor(options), storageKey: `k${runs}@${device}`, storage, timeLimit },
      newPage(),
    )
  world.tabs = Array.from({ length: tabs }, (_, device) => open(RULES[0], device))

  const { owed } = world
  const bests = new Map()
  function noteBests() {
    for (const { api, props } of world.tabs) {
      bests.set(props.options, Math.max(bests.get(props.options) ?? 0, api.best))
    }
  }
  for (const next of script) {
    await take(world, next)
    noteOutgrown(world)
    for (const [seed, game] of reachable(world)) {
      if (game.moveCount <= (owed.get(seed)?.moveCount ?? Infinity) || next.type === 'play') {
        owed.set(seed, game)
      }
    }
    noteBests()
  }
  await settle(world)
  // A board that was still opening has only now shown its best.
  noteBests()
  noteOutgrown(world)

  // A write that lands between another device's read and write is mended only by a board still open.
  const hasLeft = script.some(({ type }) => ['options', 'remount'].includes(type))
  const mayLose = !!delay && tabs > 1 && world.hasRaced && hasLeft
  for (const { api } of world.tabs) expect(api).toMatchObject({ ready: true, saveStatus: 'saved' })
  if (isControlled) expect(savesOf(world)).toEqual([])
  else {
    const found = reachable(world)
    const lost = [...owed.keys()].filter((seed) => !found.has(seed) && !world.givenUp.has(seed))
    if (!mayLose) expect(lost).toEqual([])
    const codes = savesOf(world).map(({ game }) => serialize(game))
    for (const { game, clock } of world.tabs.map(({ state }) => state.session)) {
      // The time may run out on a board that only looks on, which ends nobody else's game.
      const shown = clock?.expired ? [game, undo(game)] : [game]
      if (game.moveCount) expect(shown.some((one) => codes.includes(serialize(one)))).toBe(true)
    }
  }
  world.tabs.forEach((tab) => tab.setPresence('gone'))
  for (const [options, best] of bests) {
    const visitor = open(options, 0)
    await vi.advanceTimersByTimeAsync(5000)
    if (!mayLose) expect(visitor.api.best).toBe(best)
    visitor.setPresence('gone')
  }
}

const SLOW = [10, 900, 120, 40]

test.each([
  ['two tabs on localStorage', { tabs: 2 }],
  ['two timed tabs on localStorage', { tabs: 2, timeLimit: 30 }],
  ['one device on a slow adapter', { tabs: 1, delay: SLOW }],
  ['two devices on one adapter', { tabs: 2, delay: SLOW }],
  ['two timed devices on one adapter', { tabs: 2, delay: SLOW, timeLimit: 30 }],
  ['two controlled games on one adapter', { tabs: 2, delay: SLOW, isControlled: true }],
])(
  'with %s, the best is kept, and a played game stays on show, saved or restorable',
  async (_, setUp) => {
    vi.useFakeTimers()
    await fc.assert(
      fc.asyncProperty(steps, (script) => check(script, setUp).finally(() => vi.clearAllTimers())),
      { numRuns: 25 },
    )
  },
  60_000,
)
