import { createGame, serialize, toGrid } from '@2048/react/core'
import { expect, test } from 'vitest'
import { board, playOn } from '../../../../packages/core/test/boards'
import { BOARDS } from '../games/boards'
import { fromText } from '../lab/draft'
import { readPosition, writePosition } from './address'
import { EMPTY_POSITION, examine, positionOf, withDraft } from './position'
import { whyOf } from './words'

const reloaded = (position) => readPosition(writePosition(position))
const entered = (text, rules = {}) => ({ draft: fromText(text), rules })

test("each of the site's boards goes through the address whole", () => {
  for (const { rules } of BOARDS) {
    const played = playOn(createGame({ ...rules, seed: 1, fourChance: 0.25 }), 8)
    const position = reloaded({ ...positionOf(played), moved: 'left' })
    const { game, fault } = examine(position)
    expect([fault, position.moved]).toEqual([undefined, 'left'])
    expect(toGrid(game)).toEqual(toGrid(played))
    const { walls, merge, fourChance } = game.options
    expect({ walls, merge, fourChance }).toEqual({
      walls: rules.walls,
      merge: rules.merge,
      fourChance: 0.25,
    })
  }
})

test('a Fibonacci row that looks like a heading stays a row', () => {
  const startGrid = board('1 2 3 / 1 0 0 / 2 0 5')
  const { game } = examine(reloaded(positionOf(createGame({ startGrid, merge: 'fibonacci' }))))
  expect(toGrid(game)).toEqual(startGrid)
})

test.each([
  ['2 4\n8 12', {}, 'Row 2, column 2: 12 is not a tile. The tiles are 2, 4, 8, 16, 32 and so on.'],
  [
    '2 3\n4 0',
    { merge: 'fibonacci' },
    'Row 2, column 1: 4 is not a tile. The tiles are 1, 2, 3, 5, 8 and so on.',
  ],
  ['2 4 8\n8 q 2\n0 0 2', {}, 'Row 2, column 2: "q" is not a number.'],
  ['2 4\n8 0', { walls: [{ row: 0, column: 1 }] }, 'Row 1, column 2: this cell is a wall'],
  ['2 4 8\n2 4\n0 0 2', {}, 'Row 2'],
  [`${'2 '.repeat(17)}\n${'0 '.repeat(17)}`, {}, 'up to 16 cells a side'],
])('%j under %j is refused with its cause, and outlasts a reload', (text, rules, cause) => {
  const position = entered(text, rules)
  expect(examine(position).fault.message).toContain(cause)
  expect(reloaded(position).draft.cells).toEqual(position.draft.cells)
  expect(examine(reloaded(position)).fault.message).toContain(cause)
})

test.each([
  ['board=2+0/0+4&fours=lots', 'fourChance'],
  ['board=2+0/0+4&walls=9.9', 'The rules in the address do not fit this board: walls[0].row'],
  ['board=2+0/4', 'Row 2'],
  ['board=', undefined],
])('the address %s opens', (hash, cause) => {
  const { fault } = examine(readPosition(hash))
  expect(fault?.message).toEqual(cause && expect.stringContaining(cause))
})

test("a game's link brings its rules, and stays a game through a reload", () => {
  const walls = [{ row: 1, column: 1 }]
  const played = playOn(createGame({ seed: 1, merge: 'fibonacci', walls }), 12)
  const pasted = fromText(`https://example.org/replay/#${serialize(played)}`)
  const position = reloaded(withDraft(EMPTY_POSITION, pasted))
  expect(position.draft.game).toEqual(played)
  expect(examine(position).game.options).toMatchObject({
    merge: 'fibonacci',
    walls,
    startGrid: toGrid(played),
  })
})

test('a pasted board keeps the walls only if it has their size', () => {
  const walled = entered('0 0\n0 2', { walls: [{ row: 0, column: 0 }] })
  expect(withDraft(walled, fromText('0 4\n2 2')).rules.walls).toHaveLength(1)
  expect(withDraft(walled, fromText('2 4 8\n2 2 0')).rules.walls).toBeUndefined()
})

test.each([
  ['left', 0, 'Lines up a merge to 512, keeps the 512 in a corner and leaves 4 empty cells.'],
  [
    'down',
    0.15,
    'Makes 16, keeps the 512 in a corner and leaves 5 empty cells. It is rated 15% lower.',
  ],
])('a move without a reason says what it does: %s', (direction, loss, why) => {
  const game = createGame({ startGrid: board('4 0 2 0 / 0 0 16 8 / 0 2 256 8 / 512 256 4 8') })
  expect(whyOf(game, { direction, loss })).toBe(why)
})
