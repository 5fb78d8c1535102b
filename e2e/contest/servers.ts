import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { createInterface } from 'node:readline'
import { test as base } from '@playwright/test'
import { part } from '../board'

const COMMAND = 'packages/server/dist/command.js'

/** Servers on free loopback ports, which end with their test. */
export const test = base.extend({
  /** Runs the built command. Gives the addresses that it prints. */
  // Playwright reads a fixture's dependencies from this pattern.
  // eslint-disable-next-line no-empty-pattern
  command: async ({}, use) => {
    const children = []
    await use(async (...flags) => {
      const args = [COMMAND, '--port', '0', '--database', ':memory:', ...flags]
      const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] })
      children.push(child)
      for await (const line of createInterface(child.stdout)) {
        const [organiser, url] = /(http:\S+)\/organiser#\S+/.exec(line) ?? []
        if (organiser) return { url, organiser }
      }
      throw new Error('The command ended before it served.')
    })
    for (const child of children) child.kill()
  },

  /** Serves a request listener. Gives its port. */
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const servers = []
    await use(async (listener) => {
      const server = createServer(listener).listen(0, '127.0.0.1')
      servers.push(server)
      await once(server, 'listening')
      return server.address().port
    })
    for (const server of servers) server.close().closeAllConnections()
  },
})

export const pageOf = (html) => (_, response) =>
  response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html>${html}`)

/** Passes a request on to `path` of the server at `url`, as a cache that drops `Set-Cookie` would. */
export function forward(incoming, response, url, path) {
  const { method, headers } = incoming
  const outgoing = request(url + path, { method, headers }, (answer) => {
    delete answer.headers['set-cookie']
    answer.pipe(response.writeHead(answer.statusCode, answer.headers))
  })
  incoming.pipe(outgoing.on('error', () => response.destroy()))
}

export async function enter(scope, name) {
  await part(scope, 'player-name').fill(name)
  await part(scope, 'start').click()
}

/** Presses the arrows in turn, a few of which may be blocked. */
export async function press(page, count) {
  const keys = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp']
  for (let turn = 0; turn < count; turn++) await page.keyboard.press(keys[turn % keys.length])
}

export async function giveUp(scope) {
  await part(scope, 'give-up').click()
  await part(scope, 'confirm').click()
}
