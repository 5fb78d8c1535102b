import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** A PostgreSQL of one's own, on a free loopback port. */
export interface Postgres {
  url: string
  /** Stops it as a crash would, without a last checkpoint. */
  crash(): Promise<void>
  start(): Promise<void>
  /** Stops it, and deletes its files. */
  remove(): Promise<void>
}

/** Debian keeps the server's programs here, by version. Elsewhere they are on PATH. */
const DEBIAN = '/usr/lib/postgresql'

function pathOf(program: string): string {
  return existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).at(-1)!, 'bin', program) : program
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

export async function startPostgres(): Promise<Postgres> {
  const folder = mkdtempSync(join(tmpdir(), '2048-postgres-'))
  // It refuses to run as root.
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']))
  const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined
  if (user) chownSync(folder, user.uid, user.gid)

  async function run(program: string, ...args: string[]): Promise<void> {
    await promisify(execFile)(pathOf(program), ['-D', 'data', ...args], { cwd: folder, ...user })
  }

  const port = await freePort()
  const settings = `-p ${port} -h 127.0.0.1 -c unix_socket_directories=`
  const postgres: Postgres = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    crash: () => run('pg_ctl', 'stop', '--mode=immediate'),
    start: () => run('pg_ctl', 'start', '--log=log', '-o', settings),
    remove: () => postgres.crash().finally(() => rmSync(folder, { recursive: true })),
  }
  await run(
    'initdb',
    '--username=postgres',
    '--auth=trust',
    '--encoding=UTF8',
    '--no-locale',
    '--no-sync',
  )
  await postgres.start()
  return postgres
}
