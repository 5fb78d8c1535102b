import { createGame } from '@2048/react/core'
import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import { BOARDS } from '../games/boards'
import { cellsOf, isWall } from '../games/cells'
import { MERGES, SIDES, tidied, type BoardRules, type Merge } from '../made/board-rules'
import { Select } from '../site/Select'
import styles from './board-fields.module.css'

interface BoardFieldsProps {
  board: BoardRules
  onChange(board: BoardRules): void
}

/** The site's own boards that have walls. */
const SHAPES = BOARDS.flatMap(({ name, rules }) => {
  const { rows, columns, options } = createGame({ ...rules, seed: name })
  return options.walls ? [{ name, shape: { rows, columns, walls: options.walls } }] : []
})

const shapeText = ({ rows, columns, walls }: Omit<BoardRules, 'merge'>): string =>
  JSON.stringify([rows, columns, walls])

function ShapeMenu({ board, onChange }: BoardFieldsProps): ReactElement {
  const choices = [{ name: 'No walls', shape: { ...board, walls: [] } }, ...SHAPES]
  const chosen = choices.findIndex(({ shape }) => shapeText(shape) === shapeText(board))
  return (
    <Select
      label="Shape"
      options={[...choices.keys()]}
      value={chosen}
      textOf={(index) => choices[index]?.name ?? 'Your own'}
      onChange={(index) => onChange({ ...board, ...choices[index]!.shape })}
    />
  )
}

/** A button for each cell. They are one tab stop, with the arrows between them. */
function WallGrid({ board, onChange }: BoardFieldsProps): ReactElement {
  const { columns, walls } = board
  const cells = cellsOf(board)
  const grid = useRef<HTMLDivElement>(null)
  const labelId = useId()
  const [lastFocused, setLastFocused] = useState(0)
  const tabStop = Math.min(lastFocused, cells.length - 1)

  function moveFocus(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key]
    if (!step) return
    event.preventDefault()
    grid.current!.querySelectorAll('button')[tabStop + step]?.focus()
  }

  return (
    <div className="field">
      <span id={labelId}>Tap a cell for a wall</span>
      <div
        ref={grid}
        role="toolbar"
        aria-labelledby={labelId}
        className={styles.walls}
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 40px))` }}
        onKeyDown={moveFocus}
      >
        {cells.map((cell, index) => {
          const pressed = isWall(board, cell)
          const others = cells.filter((other) => other !== cell && isWall(board, other))
          const toggled = tidied({ ...board, walls: pressed ? others : [...walls, cell] })
          return (
            <button
              key={index}
              type="button"
              aria-label={`Wall at row ${cell.row + 1}, column ${cell.column + 1}`}
              aria-pressed={pressed}
              aria-disabled={!toggled}
              tabIndex={index === tabStop ? 0 : -1}
              onFocus={() => setLastFocused(index)}
              onClick={() => toggled && onChange(toggled)}
            />
          )
        })}
      </div>
    </div>
  )
}

/** The size, the rule and the walls. */
export function BoardFields({ board, onChange }: BoardFieldsProps): ReactElement {
  const resize = (resized: BoardRules): void =>
    onChange(tidied(resized) ?? { ...resized, walls: [] })

  const sideMenu = (label: string, side: 'rows' | 'columns'): ReactElement => (
    <Select
      label={label}
      options={SIDES}
      value={board[side]}
      onChange={(length) => resize({ ...board, [side]: length })}
    />
  )

  return (
    <div className={styles.board}>
      <div className={styles.menus}>
        {sideMenu('Rows', 'rows')}
        {sideMenu('Columns', 'columns')}
        <ShapeMenu board={board} onChange={onChange} />
        <Select
          label="Rule"
          options={Object.keys(MERGES) as Merge[]}
          value={board.merge}
          textOf={(merge) => MERGES[merge].name}
          onChange={(merge) => onChange({ ...board, merge })}
        />
        <p className="note">{MERGES[board.merge].about}</p>
      </div>
      <WallGrid board={board} onChange={onChange} />
    </div>
  )
}
