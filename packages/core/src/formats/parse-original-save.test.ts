import { deserialize, parseOriginalSave, serialize, toGrid } from '@2048/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { board, playOn } from '../../test/boards'

const grid = board('0 2 0 / 0 0 0 / 16 8 0')

function stateOf(rows, score = 52) {
  const cells = rows.map((_, x) =>
    rows.map((row, y) => (row[x] ? { position: { x, y }, value: row[x] } : null)),
  )
  return { grid: { size: rows.length, cells }, score, over: false, won: false, keepPlaying: false }
}

const json = JSON.stringify(stateOf(grid))

test.each([
  ['as stored', json],
  ['indented, with a mark', `\ufeff${JSON.stringify(stateOf(grid), null, 2)}\r\n`],
  ['in UTF-16', Buffer.from(`\ufeff${json}`, 'utf16le')],
  ['in single quotes', `'${json}'`],
  ['as a string', JSON.stringify(json)],
  ['inside all of localStorage', JSON.stringify({ bestScore: '90', gameState: json })],
])('a save opens %s, column first', (_, text) => {
  const game = parseOriginalSave(text).value
  expect([toGrid(game), game.score, game.moveCount]).toEqual([grid, 52, 0])
  expect(game).toEqual(parseOriginalSave(json).value)
})

test('it plays on, and has a game code', () => {
  const game = playOn(parseOriginalSave(json).value, 5)
  expect(deserialize(serialize(game)).value).toEqual(game)
})

test('won and over come from the board, not from the flags', () => {
  const game = parseOriginalSave(JSON.stringify(stateOf(board('2048 2 / 2 4')))).value
  expect(game).toMatchObject({ won: true, over: true })
})

test.each([
  [json.slice(0, 60), { code: 'invalid-save' }, /not valid JSON/],
  ['null', { code: 'invalid-save' }, /lost game/],
  ['{}', { code: 'invalid-save' }, /no "grid"/],
  [json.replace('"size":3', '"size":4'), { code: 'invalid-save' }, /4 columns of 4/],
  [json.replace('"size":3', '"size":1e9'), { code: 'invalid-save' }, /2 to 16/],
  [json.replace('52', '-1'), { code: 'invalid-save' }, /score .* -1/],
  [json.replace('52', '"52"'), { code: 'invalid-save' }, /score .* "52"/],
  [json.replace('"x":0', '"x":1'), { code: 'invalid-save', row: 3, column: 1 }, /positioned/],
  [json.replace(':16', ':0'), { code: 'invalid-save', row: 3, column: 1 }, /no value/],
  [json.replace(':16', ':15'), { code: 'invalid-cell', row: 3, column: 1 }, /15 is not/],
])('bad save %# is refused with its cause', (text, fault, message) => {
  expect(parseOriginalSave(text).error).toEqual({
    ...fault,
    message: expect.stringMatching(message),
  })
})

test('a save with any one value replaced gets a result', () => {
  fc.assert(
    fc.property(fc.nat(30), fc.jsonValue(), (place, other) => {
      let seen = 0
      const text = JSON.stringify(stateOf(grid), (_, value) => (seen++ === place ? other : value))
      expect(parseOriginalSave(text).ok).toBeTypeOf('boolean')
    }),
    { numRuns: 1000 },
  )
})
