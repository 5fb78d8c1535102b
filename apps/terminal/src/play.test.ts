import { createGame, endGame, move, serialize } from '@2048/core'
import { stripVTControlCharacters } from 'node:util'
import { describe, expect, test } from 'vitest'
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

test('walls are drawn, cannot be picked, and are known to the hint', async () => {
  const files = { board: '2 0 0\n4 0 0' }
  const frame = async (keys) =>
    lastFrame(await play(keys, '--load board --walls 1,2 --remove 1', { files }))
  expect(await frame('q')).toMatch(/2 +X +\./)
  expect(await frame('rd q')).toContain('That is a wall.')
  const shut = await play('hq', '--load board --walls 1,2;2,2', { files })
  expect(lastFrame(shut)).toContain('No move is possible')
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

test('the move limit is shown, ends the game, and leaves no hint', async () => {
  const flags = '--seed 1 --move-limit 2'
  expect(lastFrame(await play('wasdq', flags))).toMatch(/Moves 2 of 2.*the move limit is reached/s)
  expect(lastFrame(await play('wahq', flags))).toContain('No move is possible')
})

test('undo takes back an ending, at the start too', async () => {
  const { stdout } = await play('uq', `--load ${serialize(endGame(createGame({ seed: 1 })))}`)
  expect(stdout).toContain(`Game code: ${codeAfter()}`)
})

describe('power-ups', () => {
  const pickOn = (board, keys) =>
    play(keys, '--load board --swap 1 --remove 1,8,2', { files: { board } })
  const result = ({ stdout }) => stdout.split('\x1b[?1049l')[1]

  test.each([
    ['X swaps two tiles', 'x\rs q', /^8 2\n2 0\nScore: 0\nMoves: 1\nSwap: 1 used, 0 left/],
    ['R removes one', 'rd\rq', /^2 0\n8 0\n.*Remove: 1 used, 0 left/s],
    ['the cursor stops at the edge', 'rwaddd\rq', /^2 0\n8 0\n/],
    ['a second pick of a tile lets it go', 'x\r\rd\ras\rq', /^2 8\n2 0\n/],
    ['the same key cancels', 'x\rsx\rq', /^2 2\n8 0\n.*Swap: 0 used, 1 left/s],
    ['Escape cancels', 'r\x1b\x1b\x1b\rq', /^2 2\n8 0\n.*Remove: 0 used/s],
    ['undo gives the charge back', 'r\ruq', /^2 2\n8 0\n.*Remove: 0 used, 1 left/s],
  ])('%s', async (_, keys, expected) => {
    expect(result(await pickOn('2 2\n8 0', keys))).toMatch(expected)
  })

  test.each([
    ['2 2\n8 0', 'q', /X swap: 1 left.*R remove: 1 left \(\+1 for each 8\)/s],
    ['2 2\n8 0', 'x\rsq', /\*2\*.*\[8\].*Swap: pick the second tile \(2,1\)/s],
    ['2 2\n8 0', 'rsd\rq', /That cell is empty/],
    ['2 2\n8 0', 'x\rd\rq', /Pick a tile of another value/],
    ['2 2\n8 0', 'r\rrq', /Remove has no charge left/],
    ['2 2\n0 0', 'xq', /No two tiles differ/],
    ['2 0\n0 0', 'rq', /The last tile cannot be removed/],
    ['2 4\n4 2', 'q', /No move is left\. Try a power-up/],
  ])('on %j, the keys %j show %s', async (board, keys, expected) => {
    expect(lastFrame(await pickOn(board, keys))).toMatch(expected)
  })

  test('the largest board still fits 80 by 24', async () => {
    const lines = lastFrame(await play('xq', '--size 16 --swap 1 --remove 1')).split('\r\n')
    expect([lines.length, lines.at(-1)]).toEqual([24, 'R remove: 1 left'])
  })
})
