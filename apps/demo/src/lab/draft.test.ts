import { createGame, serialize } from '@2048/react/core'
import { expect, test } from 'vitest'
import { fromFile, fromText, skippedNote } from './draft'

const startGrid = [
  [2, 8],
  [0, 2],
]
const linkTo = (options) =>
  `https://example.org/replay/#${serialize(createGame({ startGrid, ...options }))}`

test("a classic game's link opens on its board", () => {
  expect(fromText(linkTo({})).grid).toEqual(startGrid)
})

test('a link that is cut short is named as one', () => {
  expect(fromText(linkTo({}).slice(0, -9)).fault.message).toContain('cut short')
})

test.each([{ merge: 'fibonacci' }, { walls: [{ row: 1, column: 0 }] }])(
  'a game with %o is refused, though its tiles could be classic ones',
  async (options) => {
    expect(fromText(linkTo(options)).fault.message).toContain('only the classic steps')
    const file = new File([linkTo(options)], 'link.txt')
    expect((await fromFile(file)).fault.message).toContain('only the classic steps')
  },
)

test.each(['1 1 0\n0 3 0\n0 0 5', '1 2 3\n2 0 0\n0 0 8', '# 2 0 #\n0 0 4 0\n0 2 0 0\n# 0 0 #'])(
  'the text %j, of a board with other rules, is refused',
  (text) => expect(fromText(text).grid).toBeUndefined(),
)

test('a line that is left out of the board is named, for text and for a file', async () => {
  const text = '1 2 3 4\n2 0 0 0\n0 4 0 0\n0 0 8 0'
  const note = 'Not read as a row of the board: “1 2 3 4”.'
  expect(skippedNote(fromText(text))).toBe(note)
  expect(skippedNote(await fromFile(new File([text], 'board.txt')))).toBe(note)
  expect(skippedNote(fromText('2 0\n0 4'))).toBe('')
})
