// Runs a command with telemetry off. `NAME=1 command` in package.json would fail on Windows.
import { spawn } from 'node:child_process'

const [command, ...args] = process.argv.slice(2)
const env = {
  ...process.env,
  NEXT_TELEMETRY_DISABLED: '1',
  STORYBOOK_DISABLE_TELEMETRY: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
}
const child = spawn(command, args, { env, stdio: 'inherit', shell: process.platform === 'win32' })

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
child.on('exit', (status) => process.exit(status ?? 1))
