import { spawnSync } from 'node:child_process'

/** Runs a command to its end and returns its output. A failure throws, with all that it printed. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    encoding: 'utf8',
    // npm and the tools that it installs are batch files there.
    shell: process.platform === 'win32' && ['npm', 'npx'].includes(command),
  })
  if (status === 0) return stdout
  throw error ?? new Error(`${[command, ...args].join(' ')} failed:\n${stdout}${stderr}`)
}
