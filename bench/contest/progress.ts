import { fork } from 'node:child_process'
import { once } from 'node:events'
import { Agent, request, type IncomingMessage } from 'node:http'
import { text } from 'node:stream/consumers'
import { deserialize, legalMoves, move, serialize, type Game } from '@2048/core'
import { median, report } from '../measure'

const PLAYERS = 200
const CONNECTIONS = 20
const ROUNDS = 7
/** What a quick player makes between two requests. */
const TURNS_A_REQUEST = 5
const REQUESTS_A_ROUND = 5

interface Call {
  method: string
  path: string
  player: number
  body: string
}

/** Takes the legal slides in turn, which lasts for many thousands of them on 7x7. */
function playOn(game: Game, turns: number): Game {
  for (let turn = 0; turn < turns; turn++) {
    const legal = legalMoves(game)
    if (!legal.length) throw new Error('A game ended too soon to be measured.')
    game = move(game, legal[game.moveCount % legal.length]!)
  }
  return game
}

/** Makes the calls in order over a few connections. Anything but a success ends the benchmark. */
async function callAll(port: number, calls: Call[]): Promise<{ answers: string[]; rate: number }> {
  const agent = new Agent({ keepAlive: true })
  const answers: string[] = []
  const queue = calls.entries()
  async function connection(): Promise<void> {
    for (const [index, { method, path, player, body }] of queue) {
      const headers = { 'content-type': 'application/json', 'x-player': player }
      const sent = request({ host: '127.0.0.1', port, agent, method, path, headers }).end(body)
      const [response] = (await once(sent, 'response')) as [IncomingMessage]
      answers[index] = await text(response)
      if (response.statusCode !== 200) throw new Error(answers[index])
    }
  }
  const start = performance.now()
  await Promise.all(Array.from({ length: CONNECTIONS }, connection))
  const rate = (calls.length * 1000) / (performance.now() - start)
  agent.destroy()
  return { answers, rate }
}

async function measure(port: number): Promise<void> {
  const start = (_: unknown, player: number): Call => ({
    method: 'POST',
    path: '/contest/rounds',
    player,
    body: '{}',
  })
  const { answers } = await callAll(port, Array.from({ length: PLAYERS }, start))
  const rounds = answers.map((answer) => {
    const { id, code } = JSON.parse(answer) as { id: string; code: string }
    const dealt = deserialize(code)
    if (!dealt.ok) throw new Error(dealt.error.message)
    return { id, game: dealt.value }
  })
  const progress = (turns: number): Call[] =>
    rounds.map((round, player) => {
      round.game = playOn(round.game, turns)
      const body = JSON.stringify({ code: serialize(round.game) })
      return { method: 'PUT', path: `/contest/rounds/${round.id}`, player, body }
    })

  for (const length of [1000, 4000]) {
    await callAll(port, progress(length - rounds[0]!.game.moveCount))
    const rates: [number, number][] = []
    for (let round = 0; round < ROUNDS; round++) {
      const calls = Array.from({ length: REQUESTS_A_ROUND }, () => progress(TURNS_A_REQUEST)).flat()
      const bare = await callAll(
        port,
        calls.map((call) => ({ ...call, path: '/bare' })),
      )
      rates.push([(await callAll(port, calls)).rate, bare.rate])
    }
    const [ours, bare] = ([0, 1] as const).map((side) =>
      Math.round(median(rates.map((pair) => pair[side]))),
    )
    const ratio = median(rates.map(([ours, bare]) => ours / bare))
    const figure = `${ours} requests a second, a bare write ${bare}: ${ratio.toFixed(2)}`
    report(
      `progress at ${length} moves`,
      figure,
      length === 1000 ? '0.33' : undefined,
      ratio >= 1 / 3,
    )
  }
}

/** Progress beside a bare handler that writes the same code to the same database, in turns. */
export async function benchProgress(database: string): Promise<void> {
  const server = fork(new URL('server.ts', import.meta.url), [database])
  try {
    const [port] = (await once(server, 'message')) as [number]
    await measure(port)
  } finally {
    server.kill()
  }
}
