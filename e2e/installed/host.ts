import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { test } from '@playwright/test'
import { inRoot } from '../../scripts/root'
import { run } from '../../scripts/run'

// Playwright sets FORCE_COLOR, and with both, every Node that a test starts would print a warning.
delete process.env.NO_COLOR

export const VITE = 'vite/bin/vite.js'
export const VITE_ADDRESS = ['--host', '127.0.0.1', '--port', '0']

interface App {
  /** Set once the tests have begun. */
  folder: string
  /** Runs Node in the app, and returns its output. */
  node(...args: string[]): string
  write(path: string, text: string): void
  install(...packages: string[]): void
  /** Whether a package is installed. */
  has(name: string): boolean
}

/**
 * Gives the tests of a group a copy of one of the apps beside this file, with `packages` installed.
 * It is outside the checkout, so that it can borrow nothing.
 */
export function installedApp(name: string, packages: (scratch: string) => string[]): App {
  const app: App = {
    folder: '',
    node: (...args) => run(app.folder, process.execPath, ...args),
    write(path, text) {
      mkdirSync(dirname(join(app.folder, path)), { recursive: true })
      writeFileSync(join(app.folder, path), text)
    },
    install(...names) {
      const flags = ['--prefer-offline', '--no-audit', '--no-fund', '--allow-git=root']
      run(app.folder, 'npm', 'install', ...flags, ...names)
    },
    has: (name) => existsSync(join(app.folder, 'node_modules', name)),
  }
  test.beforeAll(() => {
    const scratch = mkdtempSync(join(tmpdir(), '2048-installed-'))
    app.folder = join(scratch, name)
    cpSync(inRoot('e2e/installed', name), app.folder, { recursive: true })
    app.install(...packages(scratch))
  })
  test.afterAll(() => app.folder && rmSync(dirname(app.folder), { recursive: true }))
  return app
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
