import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { inRoot } from '../../scripts/root'
import { run } from '../../scripts/run'

/** Copies one of the apps beside this file to `folder`, and installs `packages` in it. */
export function installApp(app: string, folder: string, ...packages: string[]): void {
  cpSync(inRoot('e2e/installed', app), folder, { recursive: true })
  const flags = ['--prefer-offline', '--no-audit', '--no-fund', '--allow-git=root']
  run(folder, 'npm', 'install', ...flags, ...packages)
}

/** Commits the work tree to a new repository, so that edits not yet committed are tested too. */
export function snapshotRepository(folder: string): string {
  run(inRoot(), 'git', 'init', '--bare', folder)
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false']
  const git = [...settings.flatMap((pair) => ['-c', pair]), '--git-dir', folder, '--work-tree=.']
  run(inRoot(), 'git', ...git, 'add', '--all')
  run(inRoot(), 'git', ...git, 'commit', '--no-verify', '--quiet', '--message=Snapshot')
  return `git+${pathToFileURL(folder).href}`
}

/** Runs a Node program of an app's packages while `visit` uses the address that it prints. */
export async function withServer(
  folder: string,
  [program, ...args]: [string, ...string[]],
  visit: (url: string) => Promise<void>,
): Promise<void> {
  const server = spawn(process.execPath, [join('node_modules', program), ...args], { cwd: folder })
  const exited = once(server, 'exit')
  let output = ''
  const url = new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output += stripVTControlCharacters(chunk.toString())
      const [address] = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output) ?? []
      if (address) resolve(address)
    }
    server.stdout.on('data', read)
    server.stderr.on('data', read)
    server.on('exit', () => reject(new Error(`${program} ended:\n${output}`)))
  })
  try {
    await visit(await url)
  } finally {
    server.kill()
    await exited
  }
}
