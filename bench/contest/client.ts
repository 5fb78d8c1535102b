// What the benchmarks' players have in common.
import { fork } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { request, type Agent, type IncomingMessage } from 'node:http'
import { text } from 'node:stream/consumers'
import { legalMoves, move, type Game } from '@2048/core'
import { openSupplied, type Info } from '../../packages/core/src/internal'

export interface Call {
  method: string
  path: string
  headers?: Record<string, string>
  body?: string
}

/** Runs `work` with the ports of some server processes that share their contests. */
export async function withServers(
  database: string,
  count: number,
  work: (ports: number[]) => Promise<void>,
): Promise<void> {
  const id = randomUUID()
  const servers = []
  const ports: number[] = []
  try {
    while (servers.length < count) {
      const server = fork(new URL('server.ts', import.meta.url), [database, id])
      servers.push(server)
      const [port] = (await once(server, 'message')) as [number]
      ports.push(port)
    }
    await work(ports)
  } finally {
    for (const server of servers) server.kill()
  }
}

/** The text of the answer. Anything but a success ends the benchmark. */
export async function call(
  port: number,
  agent: Agent,
  { body, headers, ...line }: Call,
): Promise<string> {
  const sent = request({
    host: '127.0.0.1',
    port,
    agent,
    ...line,
    headers: { 'content-type': 'application/json', ...headers },
  })
  const [response] = (await once(sent.end(body), 'response')) as [IncomingMessage]
  const answer = await text(response)
  if (response.statusCode !== 200) throw new Error(answer)
  return answer
}

/** The round's id stands in for the seed. */
export function gameOf({ rules, me }: Info): Game {
  const { id, position, spawns } = me!.round!
  return openSupplied({ ...rules, seed: id }, position!, spawns)
}

/** Takes the legal slides in turn, which lasts for many thousands of them on 7x7. */
export function playOn(game: Game, turns: number, offset: number = 0): Game {
  for (let turn = 0; turn < turns; turn++) {
    const legal = legalMoves(game)
    if (!legal.length) throw new Error('A game ended too soon to be measured.')
    game = move(game, legal[(game.moveCount + offset) % legal.length]!)
  }
  return game
}
