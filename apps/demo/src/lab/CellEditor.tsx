import type { Fault } from '@2048/react/core'
import {
  useEffect,
  useRef,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
} from 'react'
import { Select } from '../site/Select'
import { fromCells, fromText, LONGEST_SIDE, resized, shaped, widthOf, type Draft } from './draft'
import styles from './editor.module.css'

const SIDES = Array.from({ length: LONGEST_SIDE }, (_, index) => index + 1)
const ROW_KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }

/** `row` and `column` count from 1. */
function isAtFault(fault: Fault | undefined, row: number, column: number): boolean {
  if (fault?.column && fault.code !== 'invalid-cell') return fault.column === column
  return fault?.row === row && (fault.column ?? column) === column
}

/** Scrolls a large board's cells to the fault, but not the page, nor away from a cell in use. */
function revealFault(frame: HTMLElement): void {
  const cell = frame.querySelector<HTMLElement>('[aria-invalid="true"]')
  if (!cell || frame.contains(document.activeElement)) return
  frame.scrollTo(cell.offsetLeft - frame.clientWidth / 2, cell.offsetTop - frame.clientHeight / 2)
}

export interface EditorProps {
  draft: Draft
  onEdit: (draft: Draft) => void
  /** Called with a whole board that takes the place of this one. */
  onReplace: (draft: Draft) => void
}

interface CellEditorProps extends EditorProps {
  /** The id of the fault's message. */
  faultId: string
}

export function CellEditor({
  draft,
  onEdit,
  onReplace,
  faultId,
}: CellEditorProps): ReactElement | null {
  const [rows, columns] = [draft.cells.length, widthOf(draft.cells)]
  const frame = useRef<HTMLDivElement>(null)

  useEffect(() => {
    if (frame.current && draft.fault) revealFault(frame.current)
  }, [draft.fault])

  if (!rows) return null
  if (Math.max(rows, columns) > LONGEST_SIDE) {
    return <p className="note">{`A board of ${rows} × ${columns} cells is edited as text.`}</p>
  }
  const cells = shaped(draft.cells, rows, columns)

  function edit(row: number, column: number, word: string): void {
    const next = shaped(cells, rows, columns)
    next[row]![column] = word
    onEdit(fromCells(next, draft))
  }

  /** Several cells pasted into one are a board, as they would be in a spreadsheet. */
  function pasteBoard(event: ClipboardEvent): void {
    const pasted = fromText(event.clipboardData.getData('text'))
    if (!pasted.text.trim() || pasted.cells.flat().length < 2) return
    event.preventDefault()
    onReplace(pasted)
  }

  function changeRow(event: KeyboardEvent<HTMLElement>): void {
    const step = ROW_KEYS[event.key]
    if (!step || event.nativeEvent.isComposing) return
    event.preventDefault()
    const inputs = [...event.currentTarget.querySelectorAll('input')]
    inputs[inputs.indexOf(event.target as HTMLInputElement) + step * columns]?.focus()
  }

  return (
    <>
      <div className="halves">
        <Select
          label="Rows"
          options={SIDES}
          value={rows}
          onChange={(to) => onEdit(resized(draft, to, columns))}
        />
        <Select
          label="Columns"
          options={SIDES}
          value={columns}
          onChange={(to) => onEdit(resized(draft, rows, to))}
        />
      </div>
      <div
        ref={frame}
        role="group"
        aria-label="Cells"
        className={styles.cells}
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(48px, 1fr))` }}
        onPaste={pasteBoard}
        onKeyDown={changeRow}
      >
        {cells.flatMap((words, row) =>
          words.map((word, column) => {
            const atFault = isAtFault(draft.fault, row + 1, column + 1)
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
    </>
  )
}
