import { levelOf, toGrid, type Cell, type Direction, type Game } from '@2048/core'
import type { CSSProperties, ReactElement } from 'react'
import { spokenGrid } from '../speech/describe'
import { SURFACE, TINT } from '../inline-styles'
import { isOpen, slide } from './look-ahead'
import { useSolver } from './use-solver'

const TABLE: CSSProperties = {
  width: '100%',
  margin: 0,
  tableLayout: 'fixed',
  borderCollapse: 'separate',
  borderSpacing: 3,
  borderRadius: 7,
  // The palest tile would be lost on a white panel.
  background: TINT,
  fontSize: 11,
  fontWeight: 700,
  textAlign: 'center',
  forcedColorAdjust: 'none',
}

const CELL: CSSProperties = {
  height: 28,
  padding: 0,
  border: 0,
  borderRadius: 4,
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
  // The stylesheet sets these two by `data-level`.
  color: 'var(--_ink)',
}

interface OutcomeProps {
  before: Game
  way: Direction
  /** The cells to ring, and the colour of the rings. */
  marked: readonly Cell[]
  colour: string
}

/** A small picture of the board that a move leaves, before its new tile. */
export function Outcome({ before, way, marked, colour }: OutcomeProps): ReactElement {
  const { labels } = useSolver('Findings')
  const game = slide(before, way)
  const names = spokenGrid(game, labels)
  return (
    <div
      style={{ flex: `1 1 ${28 * game.columns}px`, maxWidth: `min(100%, ${56 * game.columns}px)` }}
    >
      <table data-2048="outcome" dir="ltr" style={TABLE}>
        <caption dir="auto" style={{ color: colour, fontSize: 13 }}>
          {labels.direction(way)}
        </caption>
        <tbody>
          {toGrid(game).map((values, row) => (
            <tr key={row}>
              {values.map((value, column) => {
                const name = names[row]![column]
                const bare = isOpen(game, row, column) ? TINT : 'var(--g2048-wall, #687090)'
                const isMarked = marked.some((cell) => cell.row === row && cell.column === column)
                return (
                  <td
                    key={column}
                    data-2048="outcome-cell"
                    data-level={value ? levelOf(value, game.options) : undefined}
                    data-marked={isMarked ? '' : undefined}
                    title={name}
                    style={{
                      ...CELL,
                      background: value ? 'var(--_fill)' : bare,
                      boxShadow: isMarked
                        ? `0 0 0 2.5px ${colour}, inset 0 0 0 1.5px ${SURFACE}`
                        : undefined,
                    }}
                  >
                    {value > 0 && name}
                  </td>
                )
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
