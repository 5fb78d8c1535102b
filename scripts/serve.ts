import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import sirv from 'sirv'

interface StaticServer {
  /** Without a final slash. */
  url: string
  close(): void
}

/**
 * Serves a folder on a free loopback port, as a static host would: `a.js.gz` answers for `a.js`.
 * The browser may store nothing, unless there is an `etag` for it to check its copy by.
 */
export async function serve(folder: string, { etag = false } = {}): Promise<StaticServer> {
  const server = createServer(sirv(folder, { dev: true, gzip: true, etag }))
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}
