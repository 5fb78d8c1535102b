import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { stripVTControlCharacters } from 'node:util'
import { createGame, move, toGrid, undo } from '@2048/core'
import { expect, test } from '@playwright/test'
import { readPage } from '../../scripts/docs/page'
import { pack } from '../../scripts/packages'
import { inRoot } from '../../scripts/root'
import { installedApp } from './host'

const app = installedApp('ink-app', (scratch) => [pack('react', scratch)])

const KEYS = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D' }

/** Runs the guide's program while `use` types into it, and then quits it. */
async function inTerminal(use) {
  const flags = ['--import=tsx', '--import=./as-terminal.js']
  // In CI, Ink would draw only its last frame.
  const env = { ...process.env, CI: 'false' }
  const program = spawn(process.execPath, [...flags, 'terminal.tsx', 'ink'], {
    cwd: app.folder,
    env,
  })
  const exited = once(program, 'close')
  let [output, errors] = ['', '']
  program.stdout.on('data', (chunk) => (output += chunk))
  program.stderr.on('data', (chunk) => (errors += chunk))
  const frame = () => stripVTControlCharacters(output.slice(output.lastIndexOf('Score')))

  try {
    await use({
      type: (keys) => program.stdin.write(keys),
      async shows(game) {
        const cells = toGrid(game)
          .flat()
          .map((value) => value || '·')
        const expected = `Score ${game.score} ${cells.join(' ')} Arrows`
        await expect.poll(() => errors || frame().replace(/\s+/g, ' ')).toContain(expected)
      },
    })
    program.stdin.end('q')
    expect([await exited, errors]).toEqual([[0, null], ''])
  } finally {
    program.kill()
  }
}

test("the guide's game plays in Ink without react-dom, and goes on from its save", async () => {
  expect(app.has('react-dom')).toBe(false)
  for (const [name, text] of readPage(inRoot('docs/guide/headless.md')).files) app.write(name, text)

  let game = createGame({ seed: 'ink' })
  await inTerminal(async ({ type, shows }) => {
    await shows(game)
    for (const direction of ['left', 'down', 'right', 'up', 'left', 'down']) {
      type(KEYS[direction])
      await shows((game = move(game, direction)))
    }
    type('u')
    await shows((game = undo(game)))
  })
  expect(game.score).toBeGreaterThan(0)
  await inTerminal(({ shows }) => shows(game))
})
