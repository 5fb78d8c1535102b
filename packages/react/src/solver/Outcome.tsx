import { levelOf, toGrid, type Direction, type Game } from '@2048/core'
import type { CSSProperties, ReactElement } from 'react'
import { spokenGrid } from '../speech/describe'
import { TINT } from '../inline-styles'
import { isOpen, slide } from './reasons'
import { useSolver } from './use-solver'

const TABLE: CSSProperties = {
  width: '100%',
  margin: 0,
  tableLayout: 'fixed',
  borderCollapse: 'separate',
  borderSpacing: 2,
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

/** A small picture of the board that a move leaves, before its new tile. */
export function Outcome({ before, way }: { before: Game; way: Direction }): ReactElement {
  const { labels } = useSolver('Findings')
  const game = slide(before, way)
  const names = spokenGrid(game, labels)
  return (
    <div
      style={{ flex: `1 1 ${28 * game.columns}px`, maxWidth: `min(100%, ${56 * game.columns}px)` }}
    >
      <table data-2048="outcome" dir="ltr" style={TABLE}>
        <caption dir="auto" style={{ fontSize: 13 }}>
          {labels.direction(way)}
        </caption>
        <tbody>
          {toGrid(game).map((values, row) => (
            <tr key={row}>
              {values.map((value, column) => {
                const name = names[row]![column]
                const bare = isOpen(game, row, column) ? TINT : 'var(--g2048-wall, #687090)'
                return (
                  <td
                    key={column}
                    data-2048="outcome-cell"
                    data-level={value ? levelOf(value, game.options) : undefined}
                    title={name}
                    style={{ ...CELL, background: value ? 'var(--_fill)' : bare }}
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
