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
/** How often a page sends its turns, and asks for its place or for the screen. */
const BEAT_MS = 1000

type Ask = <T>(method: string, path: string, body?: object) => Promise<T>

/** When each of a player's scores was accepted, by the player's name. */
type Accepted = Map<string, { score: number; at: number }[]>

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

async function everyBeat(step: () => Promise<boolean>): Promise<void> {
  for (let next = Date.now() + BEAT_MS; await step(); next += BEAT_MS)
    await sleep(next - Date.now())
}

/** Gives the milliseconds from the countdown's end to the deal. */
async function play(ask: Ask, index: number, accepted: Accepted): Promise<number> {
  await sleep((index / PLAYERS) * BEAT_MS)
  let round: Live['liveRound'] = null
  await everyBeat(async () => !(round = (await ask<Live>('GET', '/live')).liveRound))
  const { startsAt, endsAt } = round!
  let info = await ask<Info>('POST', '/rounds', {})
  while (!info.me!.round) {
    await sleep(startsAt - Date.now() + 1)
    info = await ask<Info>('POST', '/rounds', {})
  }
  const wait = Date.now() - startsAt
  let game = gameOf(info)
  const scores = accepted.set(info.me!.name, []).get(info.me!.name)!
  await sleep((index / PLAYERS) * BEAT_MS)
  await everyBeat(async () => {
    const from = game.moveCount
    game = playOn(game, MOVES_A_SECOND, index)
    const sent = ask<Progress>('PUT', `/rounds/${game.options.seed}`, {
      from,
      turns: turnsSince(game, from),
    })
    const placed = ask('GET', '/live')
    const { moveCount, spawns, score } = await sent
    scores.push({ score, at: Date.now() })
    game = supply(game, moveCount, spawns)
    await placed
    return Date.now() + BEAT_MS < endsAt
  })
  return wait
}

/** The longest that the screen went on showing a score after the server had accepted a higher one. */
async function watch(ask: Ask, accepted: Accepted): Promise<number> {
  let shown: Screen['standings'] = []
  let behind = 0
  await everyBeat(async () => {
    const { standings, liveRound } = await ask<Screen>('GET', '/screen')
    for (const { name, score } of shown) {
      const higher = accepted.get(name)?.find((later) => later.score > score)
      if (higher) behind = Math.max(behind, Date.now() - higher.at)
    }
    shown = standings
    return liveRound?.phase !== 'finishing'
  })
  return behind
}

async function measure(ports: number[]): Promise<void> {
  const players = Array.from({ length: PLAYERS }, (_, index) =>
    browserAt(ports[index % ports.length]!),
  )
  for (const [index, ask] of players.entries())
    await ask('POST', '/player', { name: `Player ${index}` })
  const accepted: Accepted = new Map()
  const organiser = browserAt(ports[0]!)
  const [behind, waits] = await Promise.all([
    watch(browserAt(ports.at(-1)!), accepted),
    Promise.all(players.map((ask, index) => play(ask, index, accepted))),
    sleep(2 * BEAT_MS).then(() => organiser<Overview>('POST', '/organiser/round/start', {})),
  ])
  const wait = Math.max(...waits)
  const processes = ports.length === 1 ? '1 process' : `${ports.length} processes`
  report(
    `live deal to all, ${processes}`,
    `${wait} ms for ${PLAYERS} players`,
    '1000 ms',
    wait <= 1000,
  )
  report(`live screen behind, ${processes}`, `${behind} ms at most`, '2000 ms', behind <= 2000)
}

export function benchLive(database: string, processes: number): Promise<void> {
  return withServers(database, processes, measure)
}
