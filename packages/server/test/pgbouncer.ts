import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { createInterface } from 'node:readline'
import { freePort } from '../../../scripts/postgres'

/** A PgBouncer in transaction mode, before every database of a PostgreSQL. */
export async function startPgBouncer(postgresUrl) {
  const folder = mkdtempSync(join(tmpdir(), '2048-pgbouncer-'))
  chmodSync(folder, 0o755)
  const port = await freePort()
  const settings = `
    [databases]
    * = host=127.0.0.1 port=${new URL(postgresUrl).port} user=postgres
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = ${port}
    unix_socket_dir =
    auth_type = any
    pool_mode = transaction
    default_pool_size = 4
    max_client_conn = 500
    server_round_robin = 1
    server_idle_timeout = 2
    log_connections = 0
    log_disconnections = 0
    ${process.getuid?.() === 0 ? 'user = nobody' : ''}`
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.replace(/^ +/gm, ''))
  // Debian keeps it with the system's programs. It refuses to stay root.
  const child = spawn('pgbouncer', ['pgbouncer.ini'], {
    cwd: folder,
    env: { PATH: `${process.env.PATH}${delimiter}/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  await new Promise((resolve, reject) => {
    let log = ''
    createInterface(child.stderr).on('line', (line) => {
      log = line
      if (line.includes('process up')) resolve()
    })
    child.on('error', reject).on('close', () => reject(new Error(`PgBouncer stopped: ${log}`)))
  })
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async remove() {
      child.kill('SIGKILL')
      await once(child, 'exit')
      rmSync(folder, { recursive: true })
    },
  }
}
