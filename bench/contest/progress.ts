import { Agent } from 'node:http'
import type { Game } from '@2048/core'
import {
  SUPPLIED_SLIDES,
  supply,
  turnsSince,
  type Info,
  type Progress,
} from '../../packages/core/src/internal'
import { median, report } from '../measure'
import { call, gameOf, playOn, withServers, type Call } from './client'

const PLAYERS = 100
/** It must divide `PLAYERS`. */
const CONNECTIONS = 20
const ROUNDS = 15
/** What a quick player makes between two requests. */
const TURNS_A_REQUEST = 5
const REQUESTS_A_ROUND = 5

interface Player {
  id: string
  game: Game
}

/** Makes the calls over a few connections. A player's calls all take one of them, and so keep their order. */
async function callAll(port: number, calls: Call[]): Promise<{ answers: string[]; rate: number }> {
  const agent = new Agent({ keepAlive: true })
  const answers: string[] = []
  async function connection(_: unknown, first: number): Promise<void> {
    for (let index = first; index < calls.length; index += CONNECTIONS) {
      answers[index] = await call(port, agent, calls[index]!)
    }
  }
  const start = performance.now()
  await Promise.all(Array.from({ length: CONNECTIONS }, connection))
  const rate = (calls.length * 1000) / (performance.now() - start)
  agent.destroy()
  return { answers, rate }
}

/** Plays on, and gives the request that sends those turns. */
function advance(player: Player, turns: number): Call {
  const from = player.game.moveCount
  player.game = playOn(player.game, turns)
  return {
    method: 'PUT',
    path: `/contest/rounds/${player.game.options.seed}`,
    headers: { 'x-player': player.id },
    body: JSON.stringify({ from, turns: turnsSince(player.game, from) }),
  }
}

/** Sends calls of which the last are one for each player, and takes the new tiles from those. */
async function send(port: number, players: Player[], calls: Call[]): Promise<number> {
  const { answers, rate } = await callAll(port, calls)
  for (const [index, answer] of answers.slice(-players.length).entries()) {
    const { moveCount, spawns } = JSON.parse(answer) as Progress
    players[index]!.game = supply(players[index]!.game, moveCount, spawns)
  }
  return rate
}

/** Players whose rounds have come to a length. */
async function playersAt(port: number, length: number): Promise<Player[]> {
  const ids = Array.from({ length: PLAYERS }, (_, index) => `${length}-${index}`)
  const starts = ids.map((id) => ({
    method: 'POST',
    path: '/contest/rounds',
    headers: { 'x-player': id },
    body: '{}',
  }))
  const { answers } = await callAll(port, starts)
  const players = ids.map((id, index) => ({
    id,
    game: gameOf(JSON.parse(answers[index]!) as Info),
  }))
  while (players[0]!.game.moveCount < length) {
    // Rounds of different lengths do not all come to the same work at once.
    await send(
      port,
      players,
      players.map((player, index) => advance(player, SUPPLIED_SLIDES - (index % 3))),
    )
  }
  return players
}

/** The two lengths and the bare handler take turns, so that all meet the same machine. */
async function measure(port: number, target: number): Promise<void> {
  const groups = []
  for (const length of [1000, 4000]) {
    groups.push({
      length,
      players: await playersAt(port, length),
      ours: [] as number[],
      bare: [] as number[],
    })
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { players, ours, bare } of groups) {
      const calls = Array.from({ length: REQUESTS_A_ROUND }, () =>
        players.map((player) => advance(player, TURNS_A_REQUEST)),
      ).flat()
      bare.push(
        (
          await callAll(
            port,
            calls.map((one) => ({ ...one, path: '/bare' })),
          )
        ).rate,
      )
      ours.push(await send(port, players, calls))
    }
  }
  const ratioOf = (rates: number[], others: number[]): number =>
    median(rates.map((rate, round) => rate / others[round]!))
  for (const { length, ours, bare } of groups) {
    const ratio = ratioOf(ours, bare)
    const figure = `${Math.round(median(ours))} requests a second, a bare write ${Math.round(median(bare))}: ${ratio.toFixed(2)}`
    report(`progress at ${length} moves`, figure, String(target), ratio >= target)
  }
  const kept = ratioOf(groups[1]!.ours, groups[0]!.ours)
  report('at 4000 moves, beside 1000', kept.toFixed(2), '0.8', kept >= 0.8)
}

/** Progress beside a bare handler that writes the same request to the same database. */
export function benchProgress(database: string, target: number): Promise<void> {
  return withServers(database, 1, ([port]) => measure(port!, target))
}
