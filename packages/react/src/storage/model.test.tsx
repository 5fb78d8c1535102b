// Two devices with two tabs each play at random over storage that is slow, fails and races, and
// their pages close at any step. One rule is checked: every turn that was played is still on a board
// or in storage, unless the player undid it, replaced it or discarded it.
import { createGame, deserialize, getActions } from '@2048/react/core'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { createWorld, wakeTabs } from '../../test/devices'
import { pass, setHidden } from '../../test/storage'

const SLOTS = [
  { size: 6 },
  { size: 5, seed: 'daily' },
  { size: 7, merge: 'fibonacci', powerUps: { remove: 3 }, walls: [{ row: 3, column: 3 }] },
]
const MAX_OTHER_COPIES = 10

const step = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), tab: fc.nat(3), ...fields })
const play = step('play', { turns: fc.constantFrom(1, 2, 7, 25), habit: fc.nat(2) })
const failing = fc.constantFrom('writes', 'answers', 'all', undefined, undefined)
const scripts = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: play },
    { weight: 5, arbitrary: step('wait', { ms: fc.constantFrom(50, 300, 700, 2000, 12_000) }) },
    { weight: 3, arbitrary: step('reopen') },
    { weight: 2, arbitrary: step('fail', { failing }) },
    { weight: 2, arbitrary: step('wake') },
    step('options', { slot: fc.constantFrom(...SLOTS) }),
    step('hide', { isHidden: fc.boolean() }),
    ...['undo', 'redo', 'restart', 'restore', 'resume', 'remove', 'end', 'switchTo', 'discard'].map(
      (type) => step(type),
    ),
  ),
  { minLength: 20, maxLength: 60, size: 'max' },
)

/** A turn is named by its game's deal and all the turns up to it, so each line of play has its own. */
function turnsOf(game) {
  let line = `${game.rows} ${game.options.seed} `
  return getActions(game).map(
    (action) => (line += action.direction?.[0] ?? `[${action.cell.row},${action.cell.column}]`),
  )
}

const turnsIn = (text) =>
  [...(text ?? '').matchAll(/"code":"(\w+)"/g)].flatMap(([, code]) =>
    turnsOf(deserialize(code).value),
  )

async function check(script, { local, timeLimit, ...storage }) {
  let [draws, requests] = [0, 0]
  vi.spyOn(Math, 'random').mockImplementation(() => (++draws * 0.618_033_988_75) % 1)
  const delays = [10, 900, 120, 300, 40, 300, 300]
  const world = createWorld({ ...storage, delay: () => delays[requests++ % delays.length] })
  const devices = local ? [world.addDevice()] : [world.addDevice(), world.addDevice()]
  const open = (device, slot) => ({ slot, ...device.open({ local, timeLimit, ...slot }) })
  const tabs = [0, 1, 2, 3].map((index) => open(devices[index % devices.length], SLOTS[0]))
  const owed = new Set()
  const bests = new Map()
  const gamesOf = ({ api }) => [api.game, ...(api.otherCopies ?? [])]

  /** The turns that a player's action adds to their board are owed, and those that it takes off are not. */
  function asPlayer({ api }, action) {
    const before = new Set(turnsOf(api.game))
    action()
    const after = new Set(turnsOf(api.game))
    for (const turn of before) if (!after.has(turn)) owed.delete(turn)
    for (const turn of after) if (!before.has(turn)) owed.add(turn)
  }

  /** A switch lets nothing go. A discard lets go of that copy's turns, and not of the board's. */
  function choose(tab, type, copy) {
    tab.call(type, copy)
    const onBoard = new Set(turnsOf(tab.api.game))
    const given = type === 'discard' ? turnsOf(copy) : []
    for (const turn of given) if (!onBoard.has(turn)) owed.delete(turn)
  }

  async function take({ type, tab: index, ...given }) {
    const tab = tabs[index]
    const { api, device, slot } = tab
    const [copy] = api.otherCopies ?? []
    if (type === 'wait') await pass(given.ms)
    else if (type === 'wake') wakeTabs()
    else if (type === 'hide') setHidden(given.isHidden)
    else if (type === 'fail') Object.assign(device, local ? { isFull: !!given.failing } : given)
    else if (type === 'options') {
      tab.update({ ...Object.fromEntries(Object.keys(slot).map((name) => [name])), ...given.slot })
      tab.slot = given.slot
    } else if (type === 'reopen') {
      // A page that localStorage has refused has nowhere to leave its game, and has said so.
      if (local) await settle()
      tab.close()
      tabs[index] = open(device, slot)
    } else if (type === 'play') asPlayer(tab, () => tab.play(given.turns, given.habit))
    else if (type === 'resume') asPlayer(tab, () => tab.call(type, playOn(createGame(slot), 3)))
    else if (type === 'remove') {
      const [cell = { row: 0, column: 0 }] = api.game.tiles
      asPlayer(tab, () => tab.call('apply', { type, cell }))
    } else if (type === 'switchTo' || type === 'discard') {
      if (copy) choose(tab, type, copy)
    } else asPlayer(tab, () => tab.call(type))
  }

  async function settle() {
    for (const device of devices) Object.assign(device, { failing: undefined, isFull: false })
    for (let round = 0; round < 3; round++) {
      wakeTabs()
      await pass(local ? 300 : 20_000)
    }
  }

  let isFull = false
  for (const next of script) {
    await take(next)
    for (const tab of tabs) {
      bests.set(tab.slot, Math.max(bests.get(tab.slot) ?? 0, tab.api.best))
      isFull ||= gamesOf(tab).length > MAX_OTHER_COPIES
    }
  }
  // Every page closes with whatever it has not sent, and one more is opened on each device.
  if (local) await settle()
  for (const tab of tabs) tab.close()
  const lastTabs = devices.map((device) => open(device, SLOTS[0]))
  await settle()
  for (const tab of lastTabs) tab.close()

  const stranger = local ? devices[0] : world.addDevice()
  const found = SLOTS.map((slot) => open(stranger, slot))
  await pass(5000)
  const kept = new Set(found.flatMap(gamesOf).flatMap(turnsOf))
  // Without replaceItem, a write may land on one that its device has not read.
  const overwritten = new Set(world.overwritten.flatMap(turnsIn))
  const lost = [...owed].filter((turn) => !kept.has(turn) && !overwritten.has(turn))
  for (const tab of found) tab.close()
  world.end()

  fc.pre(!isFull)
  expect(lost).toEqual([])
  for (const { api, slot } of world.overwritten.length ? [] : found) {
    expect(api.best).toBeGreaterThanOrEqual(bests.get(slot) ?? 0)
  }
  if (!local) expect(devices.map((device) => device.local.size)).toEqual([0, 0])
}

test.each([
  ['four tabs on localStorage', { local: true }],
  ['two devices on an adapter', {}],
  ['two devices on an adapter without replaceItem', { hasReplaceItem: false }],
  ['two devices with a time limit', { timeLimit: 30 }],
])('with %s, a turn goes only when its player lets it go', async (_, setUp) => {
  vi.useFakeTimers()
  await fc.assert(
    fc.asyncProperty(scripts, (script) => check(script, setUp).finally(() => vi.clearAllTimers())),
    { numRuns: 12 },
  )
})
