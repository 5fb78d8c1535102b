import { valueOfLevel } from '@2048/react/core'
import type { ReactElement } from 'react'
import type { Board } from './boards'
import { cellsOf, isWall } from './cells'

/** The levels that a board with its own merge rule shows, in place of its cells. */
const SAMPLE_LEVELS = [2, 3, 4, 5]

/** A board's open cells as small squares, in the colour of the text around it. */
export function BoardPicture({ board: { rules } }: { board: Board }): ReactElement {
  const { merge } = rules
  const { rows, columns } = merge ? { rows: 2, columns: 2 } : rules.size
  const cells = cellsOf({ rows, columns })
    .filter((cell) => !isWall(rules, cell))
    .map(({ row, column }) => `M${column}.1 ${row}.1h.8v.8h-.8z`)
  return (
    <svg viewBox={`0 0 ${columns} ${rows}`} fill="currentColor" aria-hidden>
      <path d={cells.join('')} opacity={merge ? 0.2 : 0.55} />
      {merge &&
        SAMPLE_LEVELS.map((level, at) => (
          <text
            key={level}
            x={(at % 2) + 0.5}
            y={at < 2 ? 0.76 : 1.76}
            fontSize={0.72}
            textAnchor="middle"
          >
            {valueOfLevel(level, rules)}
          </text>
        ))}
    </svg>
  )
}
