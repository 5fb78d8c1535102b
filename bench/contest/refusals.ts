import { createContest, type Contest } from '@2048/server'
import {
  GUEST_HEADER,
  turnsSince,
  supply,
  type Info,
  type Progress,
} from '../../packages/core/src/internal'
import { median, report } from '../measure'
import { gameOf, playOn } from './client'

/** Short of the limit of 100,000 by more than the swaps, so that the round is still under way after them. */
const LONG_ROUND = 98_000
/** The slides of 150 requests, which is within a player's limit. */
const SLIDES_A_CONTEST = 4500

/** The requests that make the server work hardest before it refuses them, in the longest round on the largest board. */
export async function benchRefusals(database: string): Promise<void> {
  const open = (): Contest =>
    createContest({
      id: 'refusals',
      database,
      rules: { size: 16, powerUps: { swap: 1000 } },
      fields: { team: { type: 'text', label: 'Team', optional: true } },
    })
  let contest = open()
  /** Each contest counts requests for itself, so a new one keeps the limit on them from answering. */
  async function reopen(): Promise<void> {
    await contest.close()
    contest = open()
  }
  function ask(method: string, path: string, body: object, guest: string = 'a'): Promise<Response> {
    const headers = { 'content-type': 'application/json', [GUEST_HEADER]: guest.repeat(32) }
    return contest.fetch(
      new Request(`http://127.0.0.1${path}`, { method, headers, body: JSON.stringify(body) }),
    )
  }
  let game = gameOf((await (await ask('POST', '/rounds', { name: 'Ann' })).json()) as Info)
  const path = `/rounds/${game.options.seed}`
  while (game.moveCount < LONG_ROUND) {
    const from = game.moveCount
    game = playOn(game, 30)
    const answer = (await (
      await ask('PUT', path, { from, turns: turnsSince(game, from) })
    ).json()) as Progress
    game = supply(game, answer.moveCount, answer.spawns)
    if (game.moveCount % SLIDES_A_CONTEST === 0) await reopen()
  }

  const first = game.tiles[0]!
  const cells = [first, game.tiles.find(({ value }) => value !== first.value)!]
  const swap = `s${cells.map(({ row, column }) => row.toString(16) + column.toString(16)).join('')}`
  const marks = 'a' + '\u0316\u0301'.repeat(15_000)
  const requests: Record<string, () => Promise<Response>> = {
    'a name of marks': () => ask('POST', '/rounds', { name: marks }, 'b'),
    'a field of marks': () => ask('POST', '/rounds', { name: 'Bo', fields: { team: marks } }, 'b'),
    'too many slides': () => ask('PUT', path, { from: game.moveCount, turns: '0'.repeat(60_000) }),
    'a swap too many': () => ask('PUT', path, { from: game.moveCount, turns: swap.repeat(1001) }),
    'other turns': () => ask('PUT', path, { from: 0, turns: swap.repeat(12_000) }),
  }
  for (const [name, request] of Object.entries(requests)) {
    const times: number[] = []
    for (let round = 0; round < 9; round++) {
      const start = process.cpuUsage()
      const { status } = await request()
      if (![400, 409, 413].includes(status)) throw new Error(`${name} was answered with ${status}.`)
      const { user, system } = process.cpuUsage(start)
      times.push((user + system) / 1000)
    }
    report(
      `refusing ${name}`,
      `${median(times).toFixed(1)} ms of CPU`,
      '50 ms',
      median(times) <= 50,
    )
  }
  await contest.close()
}
