import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { createAdaptorServer } from '@hono/node-server'
import { html } from 'hono/html'
import { createContest } from '../contest'
import type { Flags } from './flags'

const API = '/api/2048'

/** Its addresses are relative, so that a proxy may serve it from a folder. */
const pageOf = (title: string): string =>
  String(
    html`<!doctype html>
      <html lang="en">
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        <style>
          body {
            max-width: 500px;
            margin: 0 auto;
            padding: 12px 16px 32px;
            background: light-dark(#fff, #10121d);
            color: light-dark(#1d2236, #f0f2fa);
            font-family: system-ui, sans-serif;
          }
          h1 {
            margin: 8px 0 16px;
            font-size: 1.6rem;
            overflow-wrap: anywhere;
          }
        </style>
        <script src="contest-2048.js" defer></script>
        <main>
          <h1>${title}</h1>
          <contest-2048 url=".${API}"></contest-2048>
        </main>
      </html>`,
  )

const isLoopback = (address: string): boolean => /^(::1$|(::ffff:)?127\.)/.test(address)

/** Serves until the process is ended. Returns the page's address. */
export async function serve({ contest: options, title, host, port }: Flags): Promise<string> {
  const contest = createContest({ ...options, basePath: API })
  // Opens the database, so that a wrong address or other rules stop the command and not a player.
  await contest.scores()[Symbol.asyncIterator]().next()

  // The build puts the element's script beside this file.
  const script = readFileSync(new URL('contest-2048.js', import.meta.url), 'utf8')
  const files = new Map([
    ['/', { type: 'text/html; charset=utf-8', body: pageOf(title) }],
    ['/contest-2048.js', { type: 'text/javascript', body: script }],
  ])

  const server = createAdaptorServer({
    fetch(request, { incoming }) {
      const file = request.method === 'GET' && files.get(new URL(request.url).pathname)
      if (file) return new Response(file.body, { headers: { 'content-type': file.type } })
      // Only a proxy on this computer may say whom a request is from.
      const { remoteAddress = '' } = incoming.socket
      if (!isLoopback(remoteAddress)) request.headers.set('x-forwarded-for', remoteAddress)
      return contest.fetch(request)
    },
  })
  await once(server.listen(port, host), 'listening')
  const bound = (server.address() as AddressInfo).port
  return `http://${host.includes(':') ? `[${host}]` : host}:${bound}/`
}
