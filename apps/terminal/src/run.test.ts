import { applyAction, createGame, endGame, formatGrid, move, serialize, toGrid } from '@2048/core'
import { expect, test } from 'vitest'
import { drive } from '../test/drive'

const played = ['up', 'left', 'down', 'right'].reduce(move, createGame({ seed: 1 }))
const code = serialize(played)
const summary = `${formatGrid(toGrid(played))}\nScore: ${played.score}\nMoves: 4\nGame code: ${code}\n`
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')
const files = {
  board: '2 2\n0 4\n',
  code,
  cut: code.slice(0, -3),
  typo: '2 x\n2 4',
  lost: 'null',
  broken: '{"grid":{"size":2,"cells":[[null]]},"score":1}',
}

test.each([
  ['--seed 1 --moves ULDR', ''],
  ['--seed=1 --moves up,left,down,right', ''],
  ['--seed 1 --moves -', 'ul\ndr\n'],
])('%s prints the board, the score and the code', async (args, input) => {
  expect(await drive(args, { input })).toMatchObject({ status: 0, stdout: summary, stderr: '' })
})

test('each flag reaches the game', async () => {
  const { stdout } = await drive('--size 3x5 --seed -1 --four-chance 1 --start-tiles 7 --moves=')
  const options = { size: { rows: 3, columns: 5 }, seed: -1, fourChance: 1, startTiles: 7 }
  expect(stdout).toContain(serialize(createGame(options)))
})

test.each([
  ['a code', `${code}\r\n`],
  ['a code in UTF-16', utf16(code)],
  ['a link', `https://example.com/play#game=${code}\n`],
  ['a link in a sentence', `Look (https://example.com/replay/%23${code}?utm_source=x).`],
  ['its own output', summary],
])('--load opens %s', async (_, file) => {
  expect((await drive('--load file', { files: { file } })).stdout).toBe(summary)
  expect((await drive('--load -', { input: file })).stdout).toBe(summary)
})

test('a code can stand for the file', async () => {
  expect((await drive(`--load ${code}`)).stdout).toBe(summary)
})

test('a pasted link can stand for the file', async () => {
  expect((await drive(`--load <https://example.com/#from=${code}>.`)).stdout).toBe(summary)
})

test('--moves plays power-ups up to the move limit, and --load opens the result', async () => {
  const files = { board: '2 4\n8 16' }
  const flags = '--load board --seed 1 --move-limit 2 --swap 2 --remove 1,256,3 --moves -'
  const { stdout } = await drive(flags, { files, input: 'L swap 2,2 1,1 REMOVE 1,2 U R' })
  const powerUps = { swap: 2, remove: { start: 1, earnedBy: 256, max: 3 } }
  const game = [
    { type: 'swap', from: { row: 0, column: 0 }, to: { row: 1, column: 1 } },
    { type: 'remove', cell: { row: 0, column: 1 } },
  ].reduce(
    applyAction,
    createGame({
      startGrid: [
        [2, 4],
        [8, 16],
      ],
      seed: 1,
      moveLimit: 2,
      powerUps,
    }),
  )
  expect(stdout.split('\n')).toEqual([
    '16 0',
    ' 8 2',
    'Score: 0',
    'Moves: 2 of 2',
    'Swap: 1 used, 1 left',
    'Remove: 1 used, 0 left (+1 for each 256)',
    'Game over: the move limit is reached.',
    `Game code: ${serialize(game)}`,
    '',
  ])
  expect((await drive('--load -', { input: stdout })).stdout).toBe(stdout)
})

test('an ended game says so, and takes no move', async () => {
  const { stdout } = await drive(`--load ${serialize(endGame(played))} --moves ULDR`)
  expect(stdout).toContain('Moves: 4\nGame over: the game was ended.\n')
})

test('--load opens a board, and says when it is won and over', async () => {
  const files = { board: utf16('1024\t1024\r\n8\t16\r\n') }
  const { stdout } = await drive('--load board --four-chance 0 --moves L', { files })
  expect(stdout).toMatch(/^2048 {2}2\n {3}8 16\nScore: 2048\nMoves: 1\nYou reached 2048, and no/)
})

test('--load names the lines that it left out of a board', async () => {
  const files = { plain: '# mine\n0 2\n4 8', headed: '1 2 3 4\n0 0 0 2\n0 0 4 0\n8 0 0 0' }
  expect((await drive('--load plain', { files })).stderr).toBe('')
  expect(await drive('--load headed --step flip-rows', { files })).toMatchObject({
    status: 0,
    stdout: '2 0 0 0\n0 4 0 0\n0 0 0 8\n',
    stderr: '2048: headed: Left out of the board: "1 2 3 4".\n',
  })
})

test('--load opens a save of the original with its score', async () => {
  const cells = [
    [null, { position: { x: 0, y: 1 }, value: 8 }],
    [null, null],
  ]
  const save = JSON.stringify({ grid: { size: 2, cells }, score: 16 })
  expect((await drive('--load save', { files: { save } })).stdout).toMatch(/^0 0\n8 0\nScore: 16\n/)
})

test('without a terminal it prints the start, and says why', async () => {
  const { status, stdout, stderr } = await drive('--seed 1')
  expect([status, stdout]).toEqual([0, expect.stringContaining('Score: 0\n')])
  expect(stderr).toContain('--moves')
})

test('--help names every flag', async () => {
  const { stdout } = await drive('--help')
  for (const flag of 'size seed four-chance start-tiles move-limit swap remove load moves step steps help'.split(
    ' ',
  )) {
    expect(stdout).toContain(`--${flag} `)
  }
})

test.each([
  ['--colour', '--colour is not a flag'],
  ['--seed', '--seed needs a value'],
  ['--seed --size 4', '--seed needs a value'],
  ['--seed 1 --seed 2', 'twice'],
  ['--steps=1', 'takes no value'],
  ['board', 'use --load FILE'],
  ['--size big', 'like 4 or 3x5'],
  ['--size 17', 'from 1 to 16'],
  ['--four-chance 10%', 'from 0 to 1'],
  ['--four-chance=', 'from 0 to 1'],
  ['--start-tiles 1.5', 'whole number'],
  ['--start-tiles 17', 'from 0 to 16'],
  ['--moves ULX', 'Move 3 is "X"'],
  ['--move-limit 0', 'from 1 to 1000000'],
  ['--swap two', 'START,EARNED_BY,MAX'],
  ['--remove 0,100,2', 'remove.earnedBy must be a power of two'],
  ['--moves Uremove1,1', 'Move 2 is "remove", which this game does not have'],
  ['--swap 1 --moves swap1,1', 'as in "swap 1,1 2,3"'],
  ['--swap 1 --moves swap0,1,2,2', 'the cells are 1,1 to 4,4'],
  ['--load code --move-limit 9', 'its own size, seed and rules'],
  ['--load board --swap 1 --step transpose', 'Steps have no turns'],
  ['--walls 1', 'like "1,1 2,3", but has "1"'],
  ['--walls 1,1;5,1', '--walls names 5,1, but the cells are 1,1 to 4,4'],
  ['--load board --walls 1,1', '--walls names 1,1, which holds a'],
  ['--merge threes', 'one of equal, fibonacci'],
  ['--load board --merge fibonacci', 'leave out --merge'],
  ['--load board --walls 1,1 --step transpose', 'Steps follow the classic rules'],
  ['--moves U --steps', 'together'],
  ['--load missing', 'missing: There is no such file'],
  ['--load .', 'folder'],
  ['--load=', 'empty'],
  ['--load typo', 'typo: Row 1, column 2'],
  ['--load cut', 'cut short'],
  ['--load lost', 'as the original leaves it after a lost game'],
  ['--load broken', 'grid.cells must be 2 columns of 2 cells'],
  ['--load code --seed 2', 'its own size, seed'],
  ['--load board --size 4', 'its own size'],
  ['--load - --moves -', 'both'],
  ['--load \x1b[2J\n\x9b\u202e', '\\u{1b}[2J\\u{a}\\u{9b}\\u{202e}'],
  ['--step transpose', '--load FILE'],
  ['--load board --step spin', '"spin" is not a step'],
  ['--load board --step move', 'move DIRECTION'],
  ['--load board --step move north', 'not a direction'],
  ['--load board --step add-tile 1 2', 'offset must be'],
])('%j is one line on stderr', async (args, cause) => {
  const { status, stdout, stderr } = await drive(args, { files })
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toMatch(/^2048: \P{Cc}+\n$/u)
  expect(stderr).toContain(cause)
})

test('an endless input is not read to its end', async () => {
  expect((await drive('--load -', { input: Buffer.alloc(5e6) })).stderr).toContain('4 MB')
})

test('a game of other rules prints its walls, and opens again by its code alone', async () => {
  const { stdout } = await drive('--seed 1 --size 3 --merge Fibonacci --walls 2,2;1,3 --moves LUL')
  expect(stdout).toMatch(/^3 0 X\n0 X 0\n1 0 1\nScore: 5\nMoves: 3\nGame code: 3z/)
  expect((await drive('--load -', { input: stdout })).stdout).toBe(stdout)
  const stepped = await drive('--load - --step slide-left', { input: stdout })
  expect(stepped.stderr).toContain('this game code has others')
})

test('a printed board with walls is never read as another', async () => {
  const { stdout } = await drive('--seed 1 --walls 1,1;1,2;1,3;1,4 --moves L')
  const { stderr } = await drive('--load -', { input: stdout.split('Score')[0] })
  expect(stderr).toContain('Row 1, column 1: "X" is not a number')
})
