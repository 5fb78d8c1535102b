// A live round, played as the pages play it. The players, the servers and the database share this computer and its clock.
import { randomBytes } from 'node:crypto'
import { Agent } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  GUEST_HEADER,
  supply,
  turnsSince,
  type Info,
  type Live,
  type Overview,
  type Progress,
  type Screen,
} from '../../packages/core/src/internal'
import { report } from '../measure'
import { call, gameOf, playOn, withServers } from './client'

const PLAYERS = 300
const MOVES_A_SECOND = 3
/** How often a page sends its turns, and asks for its place. */
const BEAT_MS = 1000
/** How often a page reads the terms and the leaderboard. */
const READING_MS = 10_000
const SCREEN_MS = 500

type Ask = <T>(method: string, path: string, body?: object) => Promise<T>

/** When each of a player's scores was first on their own board, by the player's name. */
type Reached = Map<string, { score: number; at: number }[]>

/** One browser, with connections of its own. */
function browserAt(port: number): Ask {
  const agent = new Agent({ keepAlive: true, timeout: 4 * BEAT_MS })
  const headers = { [GUEST_HEADER]: randomBytes(16).toString('hex') }
  return async (method, path, body) =>
    JSON.parse(
      await call(port, agent, {
        method,
        path: `/live${path}`,
        headers,
        body: body && JSON.stringify(body),
      }),
    ) as never
}

/** Repeats a step for as long as it gives `true`. */
async function every(period: number, step: () => Promise<boolean>): Promise<void> {
  for (let next = Date.now() + period; await step(); next += period) await sleep(next - Date.now())
}

const readContest = (ask: Ask): Promise<[Info, unknown]> =>
  Promise.all([ask<Info>('GET', '/'), ask('GET', '/scores?limit=10')])

const isOn = ({ liveRound }: Pick<Live, 'liveRound'>): boolean =>
  !liveRound || Date.now() < liveRound.endsAt

async function keepReading(ask: Ask, index: number): Promise<void> {
  await sleep((index / PLAYERS) * READING_MS)
  await every(READING_MS, async () => isOn((await readContest(ask))[0]))
}

/** Gives the milliseconds from the countdown's end to the deal, and from the round's to its last answer. */
async function play(ask: Ask, index: number, reached: Reached): Promise<[number, number]> {
  await sleep((index / PLAYERS) * BEAT_MS)
  let round: Live['liveRound'] = null
  await every(BEAT_MS, async () => !(round = (await ask<Live>('GET', '/live')).liveRound))
  const { startsAt, endsAt } = round!
  let info = await ask<Info>('POST', '/rounds', {})
  while (!info.me!.round) {
    await sleep(startsAt - Date.now() + 1)
    info = await ask<Info>('POST', '/rounds', {})
  }
  const wait = Date.now() - startsAt
  let game = gameOf(info)
  const path = `/rounds/${game.options.seed}`
  const scores = reached.set(info.me!.name, []).get(info.me!.name)!

  /** A page holds its first unsent turn for a beat, so the turns count as made that long ago. */
  async function sendTurns(): Promise<void> {
    const from = game.moveCount
    game = playOn(game, MOVES_A_SECOND, index)
    scores.push({ score: game.score, at: Date.now() - BEAT_MS })
    const turns = turnsSince(game, from)
    const { moveCount, spawns } = await ask<Progress>('PUT', path, { from, turns })
    game = supply(game, moveCount, spawns)
  }

  await sleep(BEAT_MS + (index / PLAYERS) * BEAT_MS)
  await every(BEAT_MS, async () => {
    await Promise.all([sendTurns(), ask('GET', '/live')])
    return Date.now() + BEAT_MS < endsAt
  })
  await sleep(endsAt - Date.now())
  await sendTurns()
  const lastTurns = Date.now() - endsAt
  await ask('PUT', path, { from: game.moveCount, turns: '', end: true })
  await readContest(ask)
  return [wait, lastTurns]
}

/** The longest that the screen went on showing a score after its player had reached a higher one. */
async function watch(ask: Ask, reached: Reached): Promise<number> {
  let shown: Screen['standings'] = []
  let behind = 0
  await every(SCREEN_MS, async () => {
    const screen = await ask<Screen>('GET', '/screen')
    if (!isOn(screen)) return false
    for (const { name, score } of shown) {
      const higher = reached.get(name)?.find((later) => later.score > score)
      if (higher) behind = Math.max(behind, Date.now() - higher.at)
    }
    shown = screen.standings
    return true
  })
  return behind
}

async function organise(ask: Ask): Promise<void> {
  await sleep(2 * BEAT_MS)
  await ask('POST', '/organiser/round/start', {})
  await every(BEAT_MS, async () => {
    await ask('GET', '/organiser/players')
    return isOn(await ask<Overview>('GET', '/organiser'))
  })
}

async function measure(ports: number[]): Promise<void> {
  const players = Array.from({ length: PLAYERS }, (_, index) =>
    browserAt(ports[index % ports.length]!),
  )
  for (const [index, ask] of players.entries())
    await ask('POST', '/player', { name: `Player ${index}` })
  const reached: Reached = new Map()
  const [behind, times] = await Promise.all([
    watch(browserAt(ports.at(-1)!), reached),
    Promise.all(players.map((ask, index) => play(ask, index, reached))),
    organise(browserAt(ports[0]!)),
    ...players.map(keepReading),
  ])
  const wait = Math.max(...times.map(([deal]) => deal))
  const last = Math.max(...times.map(([, turns]) => turns))
  const processes = ports.length === 1 ? '1 process' : `${ports.length} processes`
  report(
    `live deal to all, ${processes}`,
    `${wait} ms for ${PLAYERS} players`,
    '1000 ms',
    wait <= 1000,
  )
  report(`live screen behind, ${processes}`, `${behind} ms at most`, '2000 ms', behind <= 2000)
  report(`live last turns, ${processes}`, `${last} ms after the end`, '5000 ms', last <= 5000)
}

export function benchLive(database: string, processes: number): Promise<void> {
  return withServers(database, processes, measure)
}
