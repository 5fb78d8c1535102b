import type { Fault } from '@2048/react/core'
import type { ReactElement } from 'react'
import styles from './lab.module.css'

const LONGEST_SIDE = 16

interface CellEditorProps {
  cells: string[][]
  fault?: Fault
  /** The id of the fault's message. */
  faultId: string
  onChange: (cells: string[][]) => void
}

export function CellEditor({ cells, fault, faultId, onChange }: CellEditorProps): ReactElement {
  const rows = cells.length
  const columns = cells.reduce((most, words) => Math.max(most, words.length), 0)
  if (Math.max(rows, columns) > LONGEST_SIDE) {
    return (
      <p className="note">A board with more than {LONGEST_SIDE} cells a side is edited as text.</p>
    )
  }

  const shaped = (height: number, width: number): string[][] =>
    Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => cells[row]?.[column] ?? ''),
    )

  function edit(row: number, column: number, word: string): void {
    const next = shaped(rows, columns)
    next[row]![column] = word
    onChange(next)
  }

  const sideMenu = (
    label: string,
    length: number,
    resize: (to: number) => string[][],
  ): ReactElement => (
    <label className="field">
      {label}
      <select
        className="input"
        value={length}
        onChange={(event) => onChange(resize(Number(event.target.value)))}
      >
        {Array.from({ length: LONGEST_SIDE }, (_, index) => (
          <option key={index}>{index + 1}</option>
        ))}
      </select>
    </label>
  )

  return (
    <>
      <div
        role="group"
        aria-label="Cells"
        className={styles.cells}
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(44px, 1fr))` }}
      >
        {shaped(rows, columns).flatMap((words, row) =>
          words.map((word, column) => {
            const atFault = fault?.row === row + 1 && (fault.column ?? column + 1) === column + 1
            return (
              <input
                key={`${row}:${column}`}
                className="input"
                inputMode="numeric"
                autoComplete="off"
                aria-label={`Row ${row + 1}, column ${column + 1}`}
                aria-invalid={atFault}
                aria-describedby={atFault ? faultId : undefined}
                value={word}
                onFocus={(event) => event.target.select()}
                onChange={(event) => edit(row, column, event.target.value)}
              />
            )
          }),
        )}
      </div>
      <div className={styles.halves}>
        {sideMenu('Rows', rows, (to) => shaped(to, columns))}
        {sideMenu('Columns', columns, (to) => shaped(rows, to))}
      </div>
    </>
  )
}
