import { refuse, show, type Fault, type Result } from '../../errors'
import type { Grid } from '../../grid/types'
import { validateGrid } from '../../grid/validate'

type Cells = NonNullable<Fault['cells']>

/** The first row that has the length of most rows. Rows with text in them have no say. */
function findModel(cells: Cells): number {
  const counts = new Map<number, number>()
  for (const row of cells) {
    const say = row.every((cell) => typeof cell === 'number') ? 1 : 0
    counts.set(row.length, (counts.get(row.length) ?? 0) + say)
  }
  const [width] = [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most))
  return cells.findIndex(({ length }) => length === width)
}

/** The first text that spells no number. It is often why its row is too short or too long. */
export function findText(cells: Cells, hint: string): Fault | undefined {
  for (const [index, values] of cells.entries()) {
    // A lone word between two rows is a remark, and no cell.
    if (values.length === 1 && index > 0 && cells[index + 1] && cells[0]!.length > 1) continue
    const [row, column] = [index + 1, values.findIndex((cell) => typeof cell === 'string') + 1]
    if (!column) continue
    const message = `Row ${row}, column ${column}: ${show(values[column - 1])} is not a number.${hint}`
    return { code: 'invalid-cell', message, row, column }
  }
}

/** Like `validateGrid`, but of uneven rows it blames the odd one out, which may be the first. */
export function checkCells(cells: Cells): Result<Grid> {
  const model = findModel(cells)
  const width = cells[model]!.length
  const row = cells.findIndex(({ length }) => length !== width) + 1
  if (!row) return validateGrid(cells)
  const { length } = cells[row - 1]!
  const message = `Row ${row} has ${length} cell${length > 1 ? 's' : ''} and row ${model + 1} has ${width}.`
  return refuse('ragged-grid', message, { row })
}
