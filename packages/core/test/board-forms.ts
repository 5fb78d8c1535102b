/*
 * Every form of board text that the docs list. A form writes rows of cells, in which an empty cell
 * is already spelled as `empty`, or as any of the usual ways if the form names none.
 */

const lines = (rows, between, after = '\n') => rows.map((row) => row.join(between)).join(after)
const count = (row, name) => row.map((_, index) => name(index))
const numbered = (rows, first) => rows.map((row, index) => [first + index, ...row])
const aligned = (rows) => rows.map((row) => row.map((cell) => `${cell}`.padStart(6)))
const series = (row) => count(row, (index) => `V${index + 1}`)
const pandas = (rows) => [['', ...count(rows[0], String)], ...numbered(rows, 0)]

/** What a spreadsheet can hold, as rows of fields. */
export const SHEETS = {
  plain: (rows) => rows,
  lettered: (rows) => [count(rows[0], (index) => String.fromCharCode(97 + index)), ...rows],
  named: (rows) => [series(rows[0]), ...rows],
  database: (rows) => [['ID', ...series(rows[0])], ...numbered(rows, 1)],
  pandas,
  'pandas without its index': (rows) => [count(rows[0], String), ...rows],
}

/** A sheet as text, with the title, quotes, spare separators and cleared rows of an export. */
export function exportSheet(fields, { between, end, title, quoted, spareRows, spareColumns }) {
  const width = fields[0].length + spareColumns
  const rows = [...(title ? [[title]] : []), ...fields, ...Array(spareRows).fill([])]
  const written = rows.map((row) =>
    Array.from({ length: width }, (_, at) => (quoted ? `"${row[at] ?? ''}"` : (row[at] ?? ''))),
  )
  return lines(written, between, end) + end
}

export const PRINTOUTS = {
  spaces: { write: (rows) => lines(rows, ' ') },
  aligned: { write: (rows) => `Level 3\n\n${lines(aligned(rows), ' ')}\nScore: 120\n` },
  slashes: { write: (rows) => lines(rows, ' ', ' / ') },
  JSON: { empty: 'null', write: (rows) => `[[${lines(rows, ',', '],[')}]]` },
  Java: { empty: '0', write: (rows) => `int[][] b = {\n  {${lines(rows, ', ', '},\n  {')}}\n};` },
  NumPy: { empty: '0', write: (rows) => `[[${lines(aligned(rows), ' ', ']\n [')}]]` },
  MATLAB: { empty: '0', write: (rows) => `[${lines(rows, ' ', '; ')}]` },
  lists: { empty: 'None', write: (rows) => `[${lines(rows, ', ', ']\n[')}]` },
  boxes: { empty: '', write: (rows) => `[${lines(aligned(rows), '][', ']\n[')}]` },
  drawn: { empty: '', write: (rows) => `+--+\n| ${lines(rows, ' | ', ' |\n+--+\n| ')} |\n+--+` },
  Markdown: {
    empty: '',
    write: (rows) =>
      `| ${lines([series(rows[0]), count(rows[0], () => '---'), ...rows], ' | ', ' |\n| ')} |`,
  },
  pandas: { empty: '0', write: (rows) => lines(aligned(pandas(rows)), ' ') },
  R: {
    empty: '0',
    write: (rows) =>
      lines(
        aligned([
          ['', ...count(rows[0], (index) => `[,${index + 1}]`)],
          ...rows.map((row, index) => [`[${index + 1},]`, ...row]),
        ]),
        ' ',
      ),
  },
  GNOME: {
    empty: '0',
    write: (rows) => `${rows.length} ${rows[0].length}\n${lines(rows, ' ')}\n68\n`,
  },
}
