import { createGame, move, serialize } from '@2048/core'
import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { drive } from '../test/drive'

const terminal = { rows: 24, columns: 80 }
const play = (input, args = '--seed 1', more = {}) => drive(args, { input, terminal, ...more })
const codeAfter = (...moves) => serialize(moves.reduce(move, createGame({ seed: 1 })))
const lastFrame = ({ stdout }) =>
  stripVTControlCharacters(stdout.split('\x1b[H').at(-1).split('\x1b[J')[0])

test.each([
  ['arrows', '\x1b[A\x1b[D\x1b[B\x1b[Cq', ['up', 'left', 'down', 'right']],
  ['WASD in either case', 'wAsDQ', ['up', 'left', 'down', 'right']],
  ['undo', 'wasuz\x7fusq', ['down']],
  ['keys with Ctrl or Alt, and unknown ones', 'w\x01\x1bsxéq', ['up']],
  ['new game, then undo', 'wanusq', ['up', 'left', 'down']],
  ['new game', 'wanq', []],
  ['keys after Q', 'wqas', ['up']],
])('%s', async (_, keys, moves) => {
  const { status, stdout } = await play(keys)
  expect([status, stdout.split('Game code: ')[1]]).toEqual([0, `${codeAfter(...moves)}\n`])
})

test('Ctrl-C restores the terminal, and still prints the code', async () => {
  const { status, stdout, rawModes } = await play('w\x03')
  expect([status, rawModes]).toEqual([130, [true, false]])
  expect(stdout.split('\x1b[?25h\x1b[?1049l')[1]).toContain(codeAfter('up'))
})

test('H names a move without making it', async () => {
  const files = { board: '2 4 8\n4 8 16\n0 0 0' }
  expect(lastFrame(await play('hq', '--load board', { files }))).toMatch(/Moves 0.*Hint: down\./s)
  expect(lastFrame(await play('hsq', '--load board', { files }))).not.toContain('Hint')
})

test('a lost game says so, and has no hint', async () => {
  const files = { board: '2 4\n4 2' }
  expect(lastFrame(await play('wq', '--load board', { files }))).toContain('Game over')
  expect(lastFrame(await play('hq', '--load board', { files }))).toContain('No move is possible')
})

test('NO_COLOR takes the colour away', async () => {
  expect((await play('q')).stdout).toContain('48;5;')
  expect((await play('q', '', { env: { NO_COLOR: '1' } })).stdout).not.toMatch(/\[[\d;]*m/)
})

test.each(['4', '5', '8', '16', '1x16'])('size %s fits 80 by 24', async (size) => {
  const lines = lastFrame(await play('q', `--size ${size}`)).split('\r\n')
  expect(lines[0]).toContain('Score')
  expect(lines.length).toBeLessThanOrEqual(24)
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80)
})

test('a window that is too small says so', async () => {
  const small = { terminal: { rows: 10, columns: 30 } }
  expect(lastFrame(await play('q', '--size 16', small))).toContain('too small')
})
