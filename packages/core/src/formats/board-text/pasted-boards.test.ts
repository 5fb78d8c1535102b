import { parseGrid } from '@2048/core'
import { describe, expect, test } from 'vitest'
import { board } from '../../../test/boards'

const read = (text) => {
  const result = parseGrid(text)
  return result.ok ? result.value : result.error
}

test.each([
  ',0,1,2,3\n0,0,2,0,0\n1,0,0,4,0\n2,0,0,0,0\n3,2,0,0,8',
  '0,1,2,3\n0,2,0,0\n0,0,4,0\n0,0,0,0\n2,0,0,8',
  'Unnamed: 0,0,1,2,3\n0,0,2,0,0\n1,0,0,4,0\n2,0,0,0,0\n3,2,0,0,8',
  '\t0\t1\t2\t3\t\n0\t\t2\t\t\t\n1\t\t\t4\t\t\n2\t\t\t\t\t\n3\t2\t\t\t8\t\n',
  '   0  1  2  3\n0  0  2  0  0\n1  0  0  4  0\n2  0  0  0  0\n3  2  0  0  8\n\n[4 rows x 4 columns]',
  'a,b,c,d,Remarks\n0,2,0,0,top\n0,0,4,0,\n0,0,0,0,\n2,0,0,8,checked',
  'd,c,b,a\n0,0,2,0\n0,4,0,0\n0,0,0,0\n8,0,0,2',
  'tensor([[0., 2., 0., 0.],\n [0., 0., 4., 0.],\n [0., 0., 0., 0.],\n [2., 0., 0., 8.]])',
  'var b = new int[,] {{0,2,0,0},{0,0,4,0},{0,0,0,0},{2,0,0,8}};',
  ',A,B,C,D\n1,,2,,\n2,,,4,\n3,,,,\n4,2,,,8',
  'My board,,,,\n1,,2,,\n2,,,4,\n3,,,,\n4,2,,,8',
  '     [,1] [,2] [,3] [,4]\n[1,] 0 2 0 0\n[2,] 0 0 4 0\n[3,] 0 0 0 0\n[4,] 2 0 0 8',
  '4 4\n0 2 0 0\n0 0 4 0\n0 0 0 0\n2 0 0 8\n0\n',
  '4\n0 2 0 0\n0 0 4 0\n0 0 0 0\n2 0 0 8',
  '4x4\n0,2,0,0\n0,0,4,0\n0,0,0,0\n2,0,0,8',
  '0,0;2,0;0,0;0,0\n0,0;0,0;4,0;0,0\n0,0;0,0;0,0;0,0\n2,0;0,0;0,0;8,0',
])('%j is a 4x4 board', (text) => {
  expect(read(text)).toEqual(board('0 2 0 0 / 0 0 4 0 / 0 0 0 0 / 2 0 0 8'))
})

test.each([
  ['3 3\n0 2 0\n0 0 4\n2 8 16\n68', '0 2 0 / 0 0 4 / 2 8 16'],
  ['2 2\n4 8', '2 2 / 4 8'],
  ['2 2\n4 8\n0 2', '2 2 / 4 8 / 0 2'],
  ['Level 3;;\n;;\n16;;\n2;;', '0 0 0 / 16 0 0 / 2 0 0'],
  ['My board,,\n2,0,4\n0,0,2', '2 0 4 / 0 0 2'],
  ['[[0,2,0,0,4,0,0,0,8]]', '0 2 0 0 4 0 0 0 8'],
  ['[0,2,4,8]', '0 2 4 8'],
  ['V1\tV2\tV3\n\t\t', '0 0 0'],
  ['- 2 4\n- 8 2', '0 2 4 / 0 8 2'],
])('%j is the board %s', (text, grid) => {
  expect(read(text)).toEqual(board(grid))
})

test.each([
  ['a,b,c,d\n0,2,4,2\n0,0,2,0\n2,2,0,0\n0,4,0,2\n,,,\n,,,', /Row 5 .* Write 0 .*, or remove it/],
  ['\t2\t4\t2\t\n\t\t2\t\t\n2\t2\t\t\t\n\t4\t\t2\t\n', /Column 5 .* Write 0 .*, or remove it/],
  ['a,b,c\n-,-,-\n0,2,4\n0,0,2\n2,2,0', /Row 1 could be a row of empty cells or only layout/],
  [',,2,4\n,2,,\n,4,,2', /Column 1 is blank/],
  ['[0,2,0,0,0,0,4,0,0,0,0,0,2,0,0,8]', /4x4 board or one row.* is a square, and .* a row/],
  ['A;B;C\n;-;-\n0;2;0\n0;0;4\n2;8;16', /Row 1 could be a row of empty cells/],
  ['- 0 2 0\n- 0 0 4\n- 2 8 16', /Column 1 could be empty cells or the dashes of a list/],
  ['0,2,0,0,4,0,0,0,8', /3x3 board or one row/],
  ['Before\n2 0 2\n0 4 0\n0 0 2\n\n4 0 0\n4 0 0\n2 0 2', /Row 4 could start another board/],
])('%j has two readings, and the refusal says how to write each', (text, message) => {
  expect(read(text)).toMatchObject({
    code: 'ambiguous-grid',
    message: expect.stringMatching(message),
  })
})

test.each([
  ['0 2 4 2\n0 0 2 0\n2 2, 0 0\n0 4 0 2', 3, 2, '2,'],
  ['0,2,4\n0,0;,2\n2,2,0', 2, 2, '0;'],
  ['a,b,c,d\ntwo,four,4,2\n0,0,2,0\n2,2,0,0\n0,4,0,2', 1, 1, 'two'],
  ['a,b,c\n,128,\nNaN,,\n,,', 2, 1, 'NaN'],
  ['a,b,c\n,128,\ntwo,,\n,,', 2, 1, 'two'],
  ['ID;V1;V2\n1;2;-\n2;4;8\n3;two;16', 3, 1, 'two'],
  ['a,b,c\n4,4,8\n0,1,2\n2,0,0', 2, 2, 1],
  ['8,0,0\n0,0,0\n0,0,3\n,,', 3, 3, 3],
  ['\t2\t4\t2\n\t\t2\t\n6\t2\t\t\n\t4\t\t2', 3, 1, 6],
])('%j is refused at row %s, column %s, which holds %j', (text, row, column, cell) => {
  const fault = read(text)
  expect(fault).toMatchObject({ code: 'invalid-cell', row, column })
  expect(fault.message).toContain(`${cell}`)
  expect(fault.cells[row - 1][column - 1]).toBe(cell)
})

test.each([
  ['2 2\n0 2 4\n4 0 2\n2 2 2\n0 0 0', 1, /Row 1 has 2 cells and row 2 has 3/],
  ['4 4\n0 2 0 0\n0 0 4 0\n2 0 0 8\n68', undefined, /size as 4 by 4, but .* is 3 by 4/],
])('%j has the wrong shape', (text, row, message) => {
  expect(read(text)).toEqual({ code: 'ragged-grid', row, message: expect.stringMatching(message) })
})

test.each(['a,b,c,d', 'ID;V1;V2\n'])('%j is a header with no board', (text) => {
  expect(read(text).message).toBe('The text holds no board: it has no rows.')
})

describe('a fault', () => {
  test('holds the cells as they were split, without the header and row numbers', () => {
    expect(read('Level 3\nID,V2,V1\n1,,x\n2,4,6').cells).toEqual([
      ['x', 0],
      [6, 4],
    ])
  })

  test('holds the text of a file, and is small as JSON', () => {
    const fault = read(new Uint8Array(Buffer.from('\ufeff2 é\r\n4 8', 'utf16le')))
    expect(fault.text).toBe('2 é\n4 8')
    expect(Object.keys(fault)).toEqual(['code', 'message', 'row', 'column'])
  })

  test.each([
    ['{"grid":{"size":2,"cells":[[null,null],[null,null]]},"score":0}', /parseOriginalSave/],
    [`'{"grid":{"size":2,"cells":[[null,null]]},"score":0}'`, /2 columns of 2 cells/],
    ['// Monday\n{"grid":{"size":2,"cells":[[null,null],[null,null]]}}', /not valid JSON/],
    ['null', /after a lost game/],
  ])('says what is up with the save %s', (text, message) => {
    expect(read(text).message).toMatch(message)
  })
})

test.each([
  ['4\n36\n0 0 2 0\n0 4 0 0\n8 0 0 0\n8 2 0 2', '0 0 2 0 / 0 4 0 0 / 8 0 0 0 / 8 2 0 2'],
  ['3\r\n0\r\n0 0 2 \r\n0 0 0 \r\n2 0 0 \r\n', '0 0 2 / 0 0 0 / 2 0 0'],
  ['2 3\n8\n0 0 2\n4 0 4', '0 0 2 / 4 0 4'],
  ['__ 2 __ __\n__ __ 4 __\n__ __ __ __\n8 __ __ 2', '0 2 0 0 / 0 0 4 0 / 0 0 0 0 / 8 0 0 2'],
  ['Score: 4  Best: 8\n____ ____ ____\n____    2 ____\n1024 ____    4', '0 0 0 / 0 2 0 / 1024 0 4'],
  ['___________\n| __ | __ |\n|  2 | __ |\n___________', '0 0 / 2 0'],
  ['| 2| 4|\n|__|__|\n| 8|  |\n|__|__|', '2 4 / 8 0'],
  ['|____|___4|\n|___2|__32|', '0 4 / 2 32'],
  ['|_2__|_16_|\n|____|____|', '2 16 / 0 0'],
  ['Score: 8\n ____ ____\n|    |    |\n|___2|___4|\n|    |    |\n|____|____|', '2 4 / 0 0'],
  ['____ ___4\n___2 1024', '0 4 / 2 1024'],
  ['| __2__ | 4 |\n|   |   |\n| 8 | 2 |', '2 4 / 0 0 / 8 2'],
])('%j opens', (text, rows) => {
  expect(parseGrid(text).value).toEqual(board(rows))
})

test('a size and a score above too few rows are refused', () => {
  expect(parseGrid('4\n8\n0 0 2 0\n0 4 0 0\n8 0 0 0').ok).toBe(false)
})

test.each([
  '# 2 0 #\n0 0 4 0\n0 2 0 0\n# 0 0 #',
  '# # #\n2 4 0\n0 0 2',
  '2 4 0\n0 0 2\n# . 8',
  '1 2 3\n2 0 0\n0 0 8',
])('%j is a board of other rules, and is refused', (text) => {
  expect(parseGrid(text).error.code).toBe('invalid-cell')
})

test('an empty comment, or a row that was commented out, is skipped', () => {
  expect(parseGrid('# \n2,4\n0,2').value).toEqual(board('2 4 / 0 2'))
  expect(parseGrid('# 2 4 8\n2 4 0\n0 0 2').value).toEqual(board('2 4 0 / 0 0 2'))
})

test.each([
  '#########\n# 2 # 4 #\n#########\n# 0 # 8 #\n#########',
  'Score: 8\n#######\n# 2 4 #\n# 0 8 #\n#######',
  '// 2 4\n// 0 8',
])('%j is refused for its comment marks', (text) => {
  expect(parseGrid(text).error.message).toMatch(/^Every row starts with # or \/\//)
})

test.each(['2 x\n4 8', '2 x\n4 8\n2 4', '2 x\n0 0 2\n0 4 0\n8 0 0', '2 1_6\n4 8'])(
  'the mistyped first row of %j is no title',
  (text) =>
    expect(parseGrid(text).error).toMatchObject({ code: 'invalid-cell', row: 1, column: 2 }),
)

test.each([
  ['1 2 3 4\n0 0 0 2\n0 0 4 0\n8 0 0 0', ['1 2 3 4']],
  ['My board\nA B\n0 2\n4 8\nScore: 12', ['My board', 'A B', 'Score: 12']],
  ['3\n36\n0 0 2\n0 4 0\n8 0 0', ['3', '36']],
  ['# 2024\nboard = [[0, 2], [4, 8]]', []],
  ['+---+---+\n| 0 | 2 |\n+---+---+\n| 4 | 8 |\n+---+---+', []],
])('%j says which lines it skipped', (text, lines) => {
  expect(parseGrid(text).skipped).toEqual(lines)
})
