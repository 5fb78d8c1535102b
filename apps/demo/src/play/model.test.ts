// @vitest-environment jsdom
// Random sittings on two devices, against a model that only remembers what was played.
import { deserialize, getMoves, legalMoves, rewind, serialize } from '@2048/core'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { library, newDevice, newTab, startAt, switchTo, wait } from '../../test/play-page'
import { boardOf } from '../games/boards'
import { MODES } from '../games/modes'

/** Text that starts with the text of each earlier state of the same game in the same mode. */
const lineOf = (mode, game) =>
  `${mode} ${serialize(rewind(game, 0))} ${getMoves(game)}${game.moveCount ? ',' : ''}`
const gameOf = ({ code }) => deserialize(code).value
const lineOfEntry = (entry) => lineOf(entry.mode, gameOf(entry))
const lineOn = (tab) => lineOf(tab.visit.mode, tab.game)
const bestKeyOn = (tab) => `${tab.visit.mode} ${boardOf(tab.game).id}`
const DAILY_KEY = 'daily 4x4'

/** What one device must hold: the lines that were played, and the best scores that they made. */
const newModel = (device) => ({ device, lines: [], bests: {}, results: new Map() })

function addLine(model, line) {
  if (model.lines.some((known) => known.startsWith(line))) return
  model.lines = [...model.lines.filter((known) => !line.startsWith(known)), line]
}

function addBest(model, key, score) {
  if (score > (model.bests[key] ?? 0)) model.bests[key] = score
}

function notePlay({ here, tab }) {
  if (!tab.game.moveCount) return
  addLine(here, lineOn(tab))
  if (MODES[tab.visit.mode].records) addBest(here, bestKeyOn(tab), tab.game.score)
}

async function withListed(pick, work) {
  const games = await library.games()
  if (games.length) await work(games[pick % games.length])
}

const STEPS = {
  move(world, pick) {
    for (let turn = 0; turn <= pick % 8 && !world.tab.game.over; turn++) {
      const legal = legalMoves(world.tab.game)
      world.tab.press('move', legal[(pick + turn * turn) % legal.length])
      notePlay(world)
    }
  },
  undo(world) {
    const [before, { options }] = [lineOn(world.tab), world.tab.game]
    const isTakenBack = world.tab.press('undo').options.seed === options.seed
    if (!isTakenBack || lineOn(world.tab) === before) return
    world.here.lines = world.here.lines.filter((line) => line !== before)
    notePlay(world)
  },
  restart: ({ tab }) => tab.press('restart'),
  restore({ tab }) {
    const before = lineOn(tab)
    tab.press('restore')
    expect(lineOn(tab) !== before && before.startsWith(lineOn(tab)), 'Restore rewinds').toBe(false)
  },
  finish({ tab }) {
    if (tab.visit.day && tab.game.moveCount) tab.press('end')
  },
  resume: ({ tab }, pick) =>
    withListed(pick, async (entry) => {
      await tab.load(`resume=${entry.id}`)
      expect(tab.visit.mode).toBe(entry.mode)
      if (!entry.day) expect(lineOn(tab)).toContain(lineOfEntry(entry))
    }),
  playFrom: ({ tab }, pick) =>
    withListed(pick, (entry) => tab.load(`from=${serialize(rewind(gameOf(entry), 1))}`)),
  mode: ({ tab }, pick) => tab.goTo(['', 'timed', 'daily', 'power-ups', '', 'daily'][pick % 6]),
  async board({ tab }, pick) {
    if (MODES[tab.visit.mode].boards)
      await tab.choose(['4x4', '3x3', 'fibonacci', 'cross'][pick % 4])
  },
  async reload({ tab }) {
    const [before, { day, problem }, { moveCount }] = [lineOn(tab), tab.visit, tab.game]
    await tab.load()
    if (moveCount && !day && !problem) expect(lineOn(tab)).toContain(before)
  },
  async otherTab(world) {
    const other = world.otherTab ?? (await newTab(world.tab.hash))
    Object.assign(world, { tab: await other.focus(), otherTab: world.tab })
  },
  async midnight({ tab }) {
    vi.setSystemTime(new Date().setHours(24, 1))
    await tab.navigate(() => tab.current.checkDate())
  },
  delete: ({ here, tab }, pick) =>
    withListed(pick, async (entry) => {
      await library.deleteGame(entry.id)
      here.lines = here.lines.filter((line) => !lineOfEntry(entry).startsWith(line))
      here.results.clear()
      await tab.focus()
    }),
  async otherDevice(world, pick) {
    const [from, here, file] = [world.here, world.away, await library.exported()]
    await switchTo(here.device)
    Object.assign(world, { here, away: from, tab: await newTab(world.tab.visit.day && 'daily') })
    world.otherTab = undefined
    if (pick % 4 === 0) return
    await library.take(file)
    from.lines.forEach((line) => addLine(here, line))
    // A daily that turns out to be a second try brings no Best with it.
    const dailyBest = Math.min(from.bests[DAILY_KEY] ?? 0, library.bests.get()[DAILY_KEY] ?? 0)
    const brought = { ...from.bests, [DAILY_KEY]: dailyBest }
    Object.entries(brought).forEach(([key, score]) => addBest(here, key, score))
    here.results.clear()
    await world.tab.focus()
  },
}

async function checkAll({ here, tab }) {
  const games = await library.allGames()
  const listed = games.map(lineOfEntry)
  const lost = here.lines.filter((line) => !listed.some((one) => one.startsWith(line)))
  expect(lost, 'played turns that are gone').toEqual([])
  // A daily that was finished on one device may have gone on elsewhere: its end is a turn too.
  const open = listed.filter((_, index) => !games[index].over)
  const earlier = open.filter((line) => listed.filter((one) => one.startsWith(line)).length > 1)
  expect(earlier, 'games that are an earlier state of another').toEqual([])

  expect(library.bests.get()).toEqual(here.bests)
  const { mode, board, day } = tab.visit
  if (MODES[mode].records) expect(tab.api.best).toBeLessThanOrEqual(here.bests[bestKeyOn(tab)] ?? 0)
  if (MODES[mode].boards) expect(boardOf(tab.game).id).toBe(board.id)

  const counted = await library.dailyGames()
  expect(new Set(counted.map((entry) => entry.day)).size).toBe(counted.length)
  for (const entry of counted) {
    expect(entry.code, 'a result stands').toBe(here.results.get(entry.day) ?? entry.code)
    if (entry.over) here.results.set(entry.day, entry.code)
  }
  const ownTry = counted.find((entry) => entry.day === day)
  if (day) expect(serialize(tab.game)).toBe(ownTry?.code ?? serialize(rewind(tab.game, 0)))
}

const names = [...Object.keys(STEPS), ...Array(5).fill('move'), 'undo', 'resume', 'otherDevice']
const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(999)), {
  size: 'max',
  minLength: 25,
  maxLength: 40,
})

/** New games take their seeds from the system, so a failure would not repeat without this. */
function seedDeals(seed) {
  let state = seed
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0)
  vi.spyOn(Math, 'random').mockImplementation(() => next() / 2 ** 32)
}

test('no sitting loses a turn, misplaces a Best, lists a game twice or counts a second try', () =>
  fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), steps, async (seed, sitting) => {
      seedDeals(seed)
      const here = newModel(await startAt('2030-01-02T12:00'))
      const world = { here, away: newModel(newDevice()), tab: await newTab() }
      for (const [name, pick] of sitting) {
        await STEPS[name](world, pick)
        await wait()
        await checkAll(world)
      }
    }),
    { numRuns: 15, endOnFailure: true },
  ))
