import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base } from '../guest/host'

/** A session bus that starts no service by itself: those would outlive the test. */
const BUS = `<busconfig>
  <type>session</type>
  <listen>unix:runtime=yes</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>`

/** An X display with a window manager, a session bus and a home folder, all of its own. */
async function openDesktop() {
  const home = mkdtempSync(join(tmpdir(), '2048-desktop-'))
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, LANG: 'C.UTF-8' }
  const started = []

  /** Starts a program in a process group of its own, so that its children end with it. */
  async function start(program, ...args) {
    const child = spawn(program, args, { env, detached: true, stdio: ['pipe', 'pipe', 'ignore'] })
    await once(child, 'spawn').catch((cause) => {
      throw new Error(`${program} could not start. .ci/run lists the packages for it.`, { cause })
    })
    started.push(child)
    child.stdout.setEncoding('utf8')
    return child
  }

  async function close() {
    for (const child of started.reverse()) {
      if (child.exitCode !== null || child.signalCode) continue
      process.kill(-child.pid, 'SIGKILL')
      await once(child, 'exit')
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }

  const firstLine = async (child) => (await once(child.stdout, 'data'))[0].trim()
  const screen = await start('Xvfb', '-displayfd', '1', '-screen', '0', '1200x900x24')
  env.DISPLAY = `:${await firstLine(screen)}`
  const config = join(home, 'bus.conf')
  writeFileSync(config, BUS)
  const bus = await start('dbus-daemon', `--config-file=${config}`, '--nofork', '--print-address')
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus)
  await start('openbox')
  return { home, env, start, close }
}

export const test = base.extend({
  desktop: [
    // Playwright reads a fixture's dependencies from this pattern.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const desktop = await openDesktop()
      await use(desktop)
      await desktop.close()
    },
    { scope: 'worker' },
  ],
})
