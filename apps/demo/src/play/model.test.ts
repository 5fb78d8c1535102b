// @vitest-environment jsdom
// Random sittings on two devices, against a model that only remembers what was played.
import { deserialize, getMoves, hasAllTurns, legalMoves, rewind, serialize } from '@2048/core'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { library, newDevice, newTab, startAt, switchTo, wait } from '../../test/play-page'
import { streakOf } from '../daily/streak'
import { boardOf } from '../games/boards'
import { today } from '../games/days'
import { isListed } from '../games/counting'
import { MODES } from '../games/modes'
import { rematchHash } from './rematch'

/** Text that starts with the text of each earlier state of the same game in the same mode. */
const lineOf = (mode, game) =>
  `${mode} ${serialize(rewind(game, 0))} ${getMoves(game)}${game.moveCount ? ',' : ''}`
const gameOf = ({ code }) => deserialize(code).value
const lineOfEntry = (entry) => lineOf(entry.mode, gameOf(entry))
const lineOn = (tab) => lineOf(tab.visit.mode, tab.game)
const bestKeyOn = (tab) => `${tab.visit.mode} ${boardOf(tab.game).id}`
const sentKeyOf = (by, code) => `${by} ${code}`
const streak = async () => streakOf(await library.dailyGames(), today())
const DAILY_KEY = 'daily 4x4'

/** What one device must hold: the lines that were played, and the best scores that they made. */
const newModel = (device) => ({
  device,
  lines: [],
  bests: {},
  results: new Map(),
  /** The codes of the challenges that the player has sent from here, or imported as sent. */
  sent: new Set(),
  /** The links that have left this device. */
  links: [],
})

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
  const games = (await library.games()).filter(isListed)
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
    if (MODES[tab.visit.mode].oneTry && tab.game.moveCount) tab.press('end')
  },
  resume: ({ tab }, pick) =>
    withListed(pick, async (entry) => {
      await tab.load(`resume=${entry.id}`)
      expect(tab.visit.mode).toBe(entry.mode)
      if (!MODES[entry.mode].oneTry) expect(lineOn(tab)).toContain(lineOfEntry(entry))
    }),
  playFrom: ({ tab }, pick) =>
    withListed(pick, (entry) => tab.load(`from=${serialize(rewind(gameOf(entry), 1))}`)),
  async challenge({ here, tab }) {
    const { mode, rival, props } = tab.visit
    if (!tab.game.moveCount) return
    if (rival) here.links.push({ hash: tab.sendBack(), sent: rival, answer: tab.game })
    else if (MODES[mode].records) {
      const sent = { game: tab.game, by: library.playerId(), timed: !!props.timeLimit || undefined }
      here.links.push({ hash: await tab.send({ timed: sent.timed }), sent })
      here.sent.add(sentKeyOf(sent.by, serialize(sent.game)))
    }
  },
  /** Opens a link from either device. Until an import joins them, they are two friends'. */
  async openLink({ here, away, tab }, pick) {
    const links = [...here.links, ...away.links, ...away.links]
    if (!links.length) return
    const { hash, sent, answer } = links[pick % links.length]
    const { opened, rival, props } = (await tab.goTo(hash)).visit
    const isOwn = here.sent.has(sentKeyOf(sent.by, serialize(sent.game)))
    expect([!rival, !!props.timeLimit]).toEqual([isOwn, !!sent.timed])
    if (answer) expect(hasAllTurns(gameOf(opened.answer), answer)).toBe(true)
  },
  beatReplay: ({ tab }, pick) =>
    withListed(pick, async (entry) => {
      if (MODES[entry.mode].records) await tab.load(`challenge=${entry.code}&replay`)
    }),
  async rematch({ tab }) {
    const { sent } = tab.visit
    if (!sent) return
    const { game } = await tab.goTo(rematchHash(sent))
    expect([game.moveCount, game.options.seed === sent.game.options.seed]).toEqual([0, false])
  },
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
      // A try stays stored, so that its deal stays spent.
      if (!MODES[entry.mode].oneTry) {
        here.lines = here.lines.filter((line) => !lineOfEntry(entry).startsWith(line))
      }
      await tab.focus()
    }),
  async otherDevice(world, pick) {
    const [from, here, file] = [world.here, world.away, await library.exported()]
    await switchTo(here.device)
    Object.assign(world, { here, away: from, tab: await newTab(world.tab.visit.day && 'daily') })
    world.otherTab = undefined
    if (pick % 4 === 0) return
    const before = await streak()
    await library.take(file)
    const after = await streak()
    expect(after.current >= before.current && after.longest >= before.longest).toBe(true)
    from.sent.forEach((key) => here.sent.add(key))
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

  const own = (await library.allChallenges()).filter(({ sent }) => sent.mine)
  const ownKeys = own.map(({ sent }) => sentKeyOf(sent.by, sent.code))
  expect(new Set(ownKeys), 'the challenges that count as sent').toEqual(here.sent)

  const counted = await library.dailyGames()
  expect(new Set(counted.map((entry) => entry.day)).size).toBe(counted.length)
  for (const entry of counted) {
    expect(entry.code, 'a result stands').toBe(here.results.get(entry.day) ?? entry.code)
    if (entry.over) here.results.set(entry.day, entry.code)
  }
  const ownTry = counted.find((entry) => entry.day === day)
  if (day) expect(serialize(tab.game)).toBe(ownTry?.code ?? serialize(rewind(tab.game, 0)))
}

const OFTEN = ['undo', 'resume', 'otherDevice', 'challenge', 'challenge', 'openLink', 'openLink']
const names = [...Object.keys(STEPS), ...Array(7).fill('move'), ...OFTEN]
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

test('no sitting loses a turn, misplaces a Best or a challenge, lists a game twice or counts a second try', () =>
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
