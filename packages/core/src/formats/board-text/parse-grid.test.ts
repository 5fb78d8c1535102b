import { formatGrid, parseGrid } from '@2048/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyGrid, board, gridsOf } from '../../../test/boards'

const read = (text) => {
  const result = parseGrid(text)
  return result.ok ? result.value : result.error
}

test.each([
  '0 2\n4 1024',
  '   0    2  \n   4 1024  \n',
  '0\u00a0\u00a02\n4\u00a01024',
  '0\t\t2\n4\t1024',
  '0\t\t2\n4\t\t1024',
  '0\t2\t\n4\t1024\t\n',
  '\t0\t2\n\t4\t1024\n',
  '\t0 2\n\t4 1024\n\t\n',
  '0 \t 2\n\t\t\t\n4\t1024',
  '0 2\r\n4 1024\r\n',
  '0 2\r4 1024\r',
  '\ufeff0 2\n4 1024',
  '\n\n0 2\n  \n4 1024\n\n',
  '0\t2\n4\t1024',
  '\t2\n4\t1024',
  '\t2\r\n4\t1,024\r\n',
  '0,2\n4,1024',
  ',2\n4,1024',
  '0, 2,\n4, 1024,',
  ';2\n4;1,024',
  '0;2\n4;1.024',
  '0;2\n4;1\u00a0024',
  '"","2"\n"4","1,024"',
  '"0" "2"\n"4" "1024"',
  'sep=;\n0;2\n4;1024',
  '0.0,2.0\n4E+00,1.024e3',
  '０ ２\n４　１０２４',
  '. 2\n4 1024',
  '- 2\n4 1024',
  '_ 2\n4 1,024',
  'Level 3\n0 2\n4 1024',
  'Level 2\n0 2\n4 1024',
  'Level 3\n,2\n4,1024',
  'Level 3\n\t2\n4\t1024',
  'Level 3, hard; saved 12/03/2024\n0 2\n4 1024',
  'Level 3\n=======\n0 2\n4 1024',
  'Level 3,\n,\n0,2\n4,1024',
  '[Level 2]\n0 2\n4 1024',
  'Game 2 - 2048\n0 2\n4 1024',
  'Q1\n0 2\n4 1024',
  '第3关\n0 2\n4 1024',
  'Score: 128\n0 2\n4 1024\nYour move?',
  '# 2 by 2, [easy]\n0 2 # top\n// 8 8\n4 1024',
  '```text\n0 2\n4 1024\n```',
  '\x1b[2m.\x1b[0m \x1b[1;33m2\x1b[0m\n4 1024',
  '[[0,2],[4,1024]]',
  '[[null,"2"],["4","1024"]]',
  "[[None, '2'], [4, 1024]]",
  '[\n\t[\n\t\t0,\n\t\t2\n\t],\n\t[\n\t\t4,\n\t\t1024,\n\t],\n]',
  'Level 3\n[0, 2]\n[4, 1024]',
  '[0, 2],\n[4, 1024],',
  '[0;2]\n[4;1024]',
  '(0, 2)\n(4, 1024)',
  '[[   0    2]\n [   4 1024]]',
  'array([[   0.,    2.],\n       [   4., 1024.]], dtype=float32)',
  'int[][] board = new int[][] {\n  {0, 2},\n  {4, 1024}\n};',
  '[0 2; 4 1024]',
  '[    ][   2]\n[   4][1024]',
  '0 2 / 4 1024',
  ',2/4,1024',
  '+---+------+\n|   |    2 |\n+---+------+\n| 4 | 1024 |\n+---+------+',
  '------------\n|   |    2 |\n| 4 | 1,024 |\n------------',
  '   |    2\n---+------\n 4 | 1024',
  '┌───┬────┐\n│   │   2│\n├───┼────┤\n│  4│1024│\n└───┴────┘',
  '+--------+\n| .    2 |\n| 4 1024 |\n+--------+',
  '+-+-+\n| | |\n| |2|\n| | |\n+-+-+\n| | |\n|4|1024|\n| | |\n+-+-+',
  '| 0 | 2 |\n|:-:|--:|\n| 4 | 1024 |',
  '| 0 | 2 |\n|-|-|\n| 4 | 1024 |',
  '| | |\n|---|---|\n| | 2 |\n| 4 | 1024 |',
  '| A | B |\n|-|-|\n| | 2 |\n| 4 | 1024 |',
  'ID V1 V2\n1 0 2\n2 4 1024',
  'ID\tV1\tV2\n1\t\t2\n2\t4\t1024',
  'Export,,\n,,\nid,v1,v2,\n1,0,2,\n2,4,1024,',
  'ID,V1,V2,Note\n1,0,2,top\n2,4,1024,\n,,,',
  'V2,V1,ID\n2,0,1\n1024,4,2',
  'V1,V2\n0,2\n4,1024',
  '  V1   V2\n1  0    2\n2  4 1024',
  'ID  V1  V2\n--  --  ----\n1   0   2\n2   4   1024',
  ' id | v1 |  v2\n----+----+------\n  1 |    |    2\n  2 |  4 | 1024\n(2 rows)',
  '+--+----+----+\n|ID|V1  |V2  |\n+--+----+----+\n| 1|NULL|   2|\n| 2|   4|1024|\n+--+----+----+\n2 rows in set (0.00 sec)',
])('%j is the board 0 2 / 4 1024', (text) => {
  expect(read(text)).toEqual(board('0 2 / 4 1024'))
})

test.each([
  [',\n4,8', '0 0 / 4 8'],
  ['0,2\n,\n4,8\n,', '0 2 / 0 0 / 4 8 / 0 0'],
  ['0\t2\n\t\n4\t8', '0 2 / 0 0 / 4 8'],
  ['Level 3\n;;\n;;', '0 0 0 / 0 0 0'],
  ['- -\n4 8\n_ _', '0 0 / 4 8 / 0 0'],
  ['| - | - |\n| 4 | 8 |', '0 0 / 4 8'],
  ['+-+-+\n| | |\n| |2|\n| | |\n+-+-+', '0 0 / 0 2 / 0 0'],
  ['  | 2 |  \n--+---+--\n  | 4 |  ', '0 2 0 / 0 4 0'],
  ['2\t\t4\t\n\t8\t\t2', '2 0 4 0 / 0 8 0 2'],
  ['2\t\t4\t8\n\t2\t8\t4\n2\t4\t\t4', '2 0 4 8 / 0 2 8 4 / 2 4 0 4'],
  [',2', '0 2'],
  ['Level 2\n2 4 8\n0 0 2', '2 4 8 / 0 0 2'],
  ['2,\n4,', '2 0 / 4 0'],
  ['2,128\n4,256', '2 128 / 4 256'],
  ['2\t4\t8\t\n4\t8\t2\t\n2\t4\t8\t', '2 4 8 / 4 8 2 / 2 4 8'],
  ['Level 3\n2 4', '2 4'],
  ['[[2],[4]]', '2 / 4'],
])('%j is the board %s', (text, grid) => {
  expect(read(text)).toEqual(board(grid))
})

test.each([
  ['2 3', 'invalid-cell', 1, 2, /3 is not a power of two/],
  ['2 -2', 'invalid-cell', 1, 2, /-2 is not/],
  ['2 2.5', 'invalid-cell', 1, 2, /2\.5 is not/],
  ['2 0x10', 'invalid-cell', 1, 2, /"0x10"/],
  ['2 2²', 'invalid-cell', 1, 2, /"2²"/],
  ['2 2 2 / 2 2', 'ragged-grid', 2, undefined, /Row 2 has 2 cells and row 1 has 3/],
  ['0,2\n4,1,024', 'ragged-grid', 2, undefined, /3 cells/],
  ['2\t\t\n\t4', 'ragged-grid', 2, undefined, /2 cells/],
  ['2 x 4 / 2 2 4 / 2 2 4', 'invalid-cell', 1, 2, /"x"/],
  ['2 x 4\n2 2 4\n2 2 4', 'invalid-cell', 1, 2, /"x"/],
  ['x 2\n0 2\n4 8', 'invalid-cell', 1, 1, /"x"/],
  ['two 2 4\n2 2 4\n2 2 4\n2 2 4', 'invalid-cell', 1, 1, /"two"/],
  ['two 2\n4 8', 'invalid-cell', 1, 1, /start it with #/],
  ['two four\n4 8', 'invalid-cell', 1, 1, /"two"/],
  ['O O O\n2 2 4\n2 2 4', 'invalid-cell', 1, 1, /"O"/],
  ['a b c\n2 2 4\n2 2 4', 'invalid-cell', 1, 1, /"a"/],
  [',oops,\n2,,\n,,4', 'invalid-cell', 1, 2, /"oops"/],
  ['2 4\noops\n4 8', 'ragged-grid', 2, undefined, /1 cell/],
  ['2 4\n4 8\n2 l6', 'invalid-cell', 3, 2, /"l6"/],
  ['2 4 / 4 8 / the end', 'invalid-cell', 3, 1, /"the"/],
  ['-- --\n2 4', 'invalid-cell', 1, 1, /"--"/],
  ['#DIV/0!,2\n4,8', 'invalid-cell', 1, 1, /#DIV\/0!/],
  ['###,2\n4,8', 'invalid-cell', 1, 1, /###/],
  ['2,n/a\n4,8', 'invalid-cell', 1, 2, /n\/a/],
  ['hello', 'invalid-cell', 1, 1, /"hello"/],
  ['2,4,\n8,16,', 'ambiguous-grid', 1, 3, /Write 0/],
  ['0\t2\t\n4\t8\t\n2\t2\t', 'ambiguous-grid', 1, 3, /Column 3 is blank/],
  ['0,2,0\n4,0,0\n0,0,2\n,,', 'ambiguous-grid', 4, undefined, /Row 4 could be/],
  ['ID V1 V2 Score\n1 0 2 16\n2 4 8 32', 'ambiguous-grid', undefined, 3, /"Score"/],
  ['Report,,,\n,,,\n2,0,0,4', 'ambiguous-grid', 1, undefined, /Write 0/],
  ['ID V1 V2\n1 0 2\n3 4 8', 'invalid-grid', 2, undefined, /numbered "3"/],
  ['ID V1 V2\n2 0 2\n4 4 8', 'invalid-grid', 1, undefined, /numbered "2"/],
  ['ID V1 V3\n1 0 2\n2 4 8', 'invalid-grid', undefined, 2, /leaves out/],
  ['ID V1 V2\n1 0 2\n2 4', 'ragged-grid', 2, undefined, /header/],
  ['ID V1 V2\n1 0 2\n2 4 7', 'invalid-cell', 2, 2, /7/],
  ['[[0,2],[4,8]', 'invalid-grid', 2, undefined, /"]" is missing/],
  ['[[0,2],[4,1', 'invalid-grid', 2, undefined, /"]" is missing/],
  ['[[0,2],4,8]', 'invalid-grid', 2, undefined, /no brackets/],
  ['[0,2]]', 'invalid-grid', 1, undefined, /closes nothing/],
  ['[[[0,2]],[[4,8]]]', 'invalid-grid', 1, undefined, /two deep/],
  ['[[2],[],[4]]', 'invalid-grid', 2, undefined, /no cells/],
  ['2 / / 4', 'invalid-grid', 2, undefined, /no cells/],
  ['{"grid":[[2]]}', 'invalid-grid', undefined, undefined, /JSON object/],
  ['', 'invalid-grid', undefined, undefined, /no rows/],
  [' \t\n# nothing\n', 'invalid-grid', undefined, undefined, /no rows/],
])('%j is refused as %s at row %s, column %s', (text, code, row, column, message) => {
  expect(read(text)).toEqual({ code, row, column, message: expect.stringMatching(message) })
})

test('formatGrid aligns each column', () => {
  expect(formatGrid(board('0 2 / 16 1024'))).toBe(' 0    2\n16 1024')
})

describe('any board', () => {
  const join = (grid, between, empty = '0', after = '\n') =>
    grid.map((cells) => cells.map((cell) => cell || empty).join(between)).join(after)
  const forms = {
    formatted: formatGrid,
    JSON: (grid) => JSON.stringify(grid, null, 2),
    slashes: (grid) => join(grid, ' ', '.', ' / '),
    dashes: (grid) => `Level 3 (hard)\n${join(grid, ' ', '-')}`,
    CSV: (grid) => join(grid, ',', '0', '\r\n'),
    drawn: (grid) => `+--+\n| ${join(grid, ' | ', ' ', ' |\n+--+\n| ')} |\n+--+`,
    database: (grid) =>
      join(
        [
          ['ID', ...grid[0].map((_, x) => `V${x + 1}`)],
          ...grid.map((cells, y) => [y + 1, ...cells]),
        ],
        '\t',
        '',
      ),
  }
  const square = fc
    .integer({ min: 2, max: 5 })
    .chain((side) => gridsOf({ rows: side, columns: side }))
  const hasTile = (grid) => grid.flat().some(Boolean)

  test.each(Object.keys(forms))('comes back from the form: %s', (name) => {
    fc.assert(
      fc.property(fc.oneof(anyGrid, square), (grid) => {
        expect(read(forms[name](grid))).toEqual(grid)
      }),
      { numRuns: 200 },
    )
  })

  test.each([',', ';', '\t'])(
    'that is square comes back from blank cells split by %j',
    (between) => {
      fc.assert(
        fc.property(square.filter(hasTile), (grid) => {
          expect(read(join(grid, between, ''))).toEqual(grid)
        }),
      )
    },
  )

  test('with one typo is refused at that cell', () => {
    const typo = fc.constantFrom('x', 'O', 'l6', '2x', 'two', 'NaN', '3', '?', '#REF!')
    const between = fc.constantFrom(' ', ',', ';', '\t', ' | ')
    fc.assert(
      fc.property(square, fc.nat(), fc.nat(), typo, between, (grid, y, x, typo, between) => {
        const [row, column] = [y % grid.length, x % grid.length]
        const cells = grid.map((cells) => [...cells])
        cells[row][column] = typo
        expect(read(join(cells, between))).toMatchObject({ row: row + 1, column: column + 1 })
      }),
      { numRuns: 1000 },
    )
  })
})
