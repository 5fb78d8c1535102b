import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createAdaptorServer } from '@hono/node-server'
import { forwardedFor } from '../http/senders'
import { countPlayers } from '../players'
import { readMoment } from '../state'
import {
  DEFAULT_TITLE,
  describeAddresses,
  describeSurprises,
  isLoopback,
  networkUrls,
} from './announce'
import type { Flags } from './flags'
import { addKey, createKeyCheck } from './keys'
import { openByFlags } from './open'
import { pageFor } from './pages'

const API = '/api/2048'
/** How long requests that are under way may take once the command is told to stop. */
const STOP_MS = 2000

async function listen(server: Server, { host, port }: Flags): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening')
    return server.address() as AddressInfo
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    const advice =
      code === 'EADDRINUSE'
        ? `Port ${port} is in use, perhaps by a contest that is still running. Give another --port.`
        : code === 'EACCES'
          ? `This account may not use port ${port}. Give another --port, such as 2048.`
          : `This computer cannot serve at "${host}" (${code}). Give another --host, such as 0.0.0.0.`
    throw new Error(advice, { cause: error })
  }
}

/** Resolves at Ctrl-C, or when the terminal closes. npm passes a signal on, so it may come twice. */
const stopSignal = (): Promise<unknown> =>
  new Promise((resolve) =>
    ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((signal) => process.on(signal, resolve)),
  )

async function stop(server: Server): Promise<void> {
  const timer = setTimeout(() => server.closeAllConnections(), STOP_MS)
  await new Promise((resolve) => server.close(resolve))
  clearTimeout(timer)
}

/** Serves until it is told to stop, and then leaves the database whole. */
export async function serve(flags: Flags): Promise<void> {
  const { contest } = await openByFlags(flags, { basePath: API, organiser: createKeyCheck() })
  const { scope } = contest
  const { locale } = flags
  let title = DEFAULT_TITLE
  let networkUrl: string | undefined

  const server = createAdaptorServer({
    fetch(request, { incoming }) {
      // Only a proxy on this computer may say whom a request is from.
      const { remoteAddress = '' } = incoming.socket
      const from = isLoopback(remoteAddress) ? forwardedFor(request) : remoteAddress
      const { pathname } = new URL(request.url)
      // A screen that is opened on this computer cannot tell phones its own address.
      const page = { title, locale, address: from ? undefined : networkUrl }
      const file = request.method === 'GET' && !pathname.startsWith(API) && pageFor(pathname, page)
      return file || contest.answer(request, from)
    },
  }) as Server
  // A proxy that serves the pages from a folder may leave a second slash where the folder was.
  server.prependListener('request', (request) => (request.url = request.url!.replace(/^\/+/, '/')))

  try {
    const stopped = stopSignal()
    const before = await readMoment(scope)
    // It listens first, so that a second command that fails here changes nothing for the first.
    const bound = await listen(server, flags)
    await contest.begin()
    const moment = await readMoment(scope)
    title = moment.title ?? DEFAULT_TITLE
    networkUrl = networkUrls(bound)[0]
    const key = await addKey(scope, flags.newKey)
    for (const note of describeSurprises(flags, before, moment, await countPlayers(scope)))
      console.warn(note)
    console.log(describeAddresses(bound, key).join('\n'))
    await stopped
  } finally {
    await stop(server)
    await contest.close()
  }
}
