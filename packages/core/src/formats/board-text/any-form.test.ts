import { parseGrid } from '@2048/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { exportSheet, PRINTOUTS, SHEETS } from '../../../test/board-forms'
import { gridsOf } from '../../../test/boards'

const RUNS = { numRuns: 200 }

const side = fc.integer({ min: 3, max: 6 })
const anyBoard = fc
  .record({
    size: fc.oneof(
      side.map((rows) => ({ rows, columns: rows })),
      fc.record({ rows: side, columns: side }),
    ),
    blanks: fc.constantFrom(0, 2, 5, 20),
  })
  .chain(({ size, blanks }) =>
    gridsOf(size, fc.constantFrom(2, 4, 8, 64, 1024, ...Array(blanks).fill(0))),
  )
  .filter((grid) => grid.flat().filter(Boolean).length > 1)

const anyTypo = fc.record({
  y: fc.nat(),
  x: fc.nat(),
  word: fc.constantFrom('x', 'O', 'l6', '2x', 'two', 'NaN', '1', '3', '12', '2.5', '?', '#REF!'),
})

const spare = fc.constantFrom(0, 0, 1, 2)
const anyNoise = fc.record({
  between: fc.constantFrom(',', ';', '\t'),
  end: fc.constantFrom('\n', '\r\n'),
  title: fc.constantFrom('', 'Level 3', 'My board'),
  quoted: fc.boolean(),
  spareRows: spare,
  spareColumns: spare,
})

const spell = (grid, empty) => grid.map((cells) => cells.map((cell) => cell || empty))

/** Plants a typo. The text is refused, and at that cell unless the board is refused without it. */
function expectTypoFound(grid, empty, write, { y, x, word }) {
  const [row, column] = [y % grid.length, x % grid[0].length]
  const cells = spell(grid, empty)
  const isReadable = parseGrid(write(cells)).ok
  // Beside the board, a word alone or a word before one number is a title or a score.
  const isEdge = [cells.slice(0, row), cells.slice(row + 1)].some((rest) => !rest.flat().join(''))
  const others = cells[row].filter((cell, at) => cell && at !== column).length
  fc.pre(!(word === 'two' && isEdge && others < (column ? 1 : 2)))
  cells[row][column] = word
  const { ok, error } = parseGrid(write(cells))
  expect(ok).toBe(false)
  if (!isReadable) return
  expect(error).toMatchObject({ code: 'invalid-cell', row: row + 1, column: column + 1 })
  expect(error.cells.map((values) => values.map(String))).toEqual(
    grid.map((values, at) => (at === row ? values.with(column, word) : values).map(String)),
  )
}

describe.each(Object.keys(PRINTOUTS))('a board printed as %s', (name) => {
  const { write, empty } = PRINTOUTS[name]
  const anyEmpty = empty === undefined ? fc.constantFrom('0', '.', '-', '_') : fc.constant(empty)

  test('comes back', () => {
    fc.assert(
      fc.property(anyBoard, anyEmpty, (grid, empty) => {
        expect(parseGrid(write(spell(grid, empty)))).toEqual({ ok: true, value: grid })
      }),
    )
  })

  test('with a typo is refused at that cell', () => {
    fc.assert(
      fc.property(anyBoard, anyEmpty, anyTypo, (grid, empty, typo) => {
        expectTypoFound(grid, empty, write, typo)
      }),
    )
  })
})

describe.each(Object.keys(SHEETS))('a board exported from the sheet: %s', (name) => {
  const anyEmpty = fc.constantFrom('', '', '0', '-')
  const writer = (noise) => (cells) => exportSheet(SHEETS[name](cells), noise)

  /** Then the text is, to the letter, a clean export of another board, and no reader can tell. */
  function spellsSquare([grid, empty, { title, spareRows, spareColumns }]) {
    if (empty && grid.flat().includes(0)) return false
    const rows = grid.length + spareRows
    const columns = grid[0].length + (name === 'plain' ? spareColumns : 0)
    const looksLikeGap = name === 'plain' && title && !grid[0].some(Boolean)
    if (looksLikeGap && rows === columns + 1) return true
    return rows === columns && rows * columns > grid.flat().length
  }

  const anyExport = fc.tuple(anyBoard, anyEmpty, anyNoise).filter((sheet) => !spellsSquare(sheet))

  test('comes back if it is square and has no spare separators', () => {
    const square = anyBoard.filter((grid) => grid.length === grid[0].length)
    fc.assert(
      fc.property(square, anyEmpty, anyNoise, (grid, empty, noise) => {
        const write = writer({ ...noise, spareRows: 0, spareColumns: 0 })
        expect(parseGrid(write(spell(grid, empty)))).toEqual({ ok: true, value: grid })
      }),
    )
  })

  test('comes back or is refused, whatever the noise', () => {
    fc.assert(
      fc.property(anyExport, ([grid, empty, noise]) => {
        const result = parseGrid(writer(noise)(spell(grid, empty)))
        if (result.ok) expect(result.value).toEqual(grid)
      }),
      RUNS,
    )
  })

  test('with a typo is refused at that cell', () => {
    fc.assert(
      fc.property(anyExport, anyTypo, ([grid, empty, noise], typo) => {
        expectTypoFound(grid, empty, writer(noise), typo)
      }),
      RUNS,
    )
  })
})
