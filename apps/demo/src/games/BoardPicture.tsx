import type { ReactElement } from 'react'
import type { Board } from './boards'

/** A board's cells as small squares, in the colour of the text around it. */
export function BoardPicture({ board }: { board: Board }): ReactElement {
  const { rows, columns } = board.rules.size
  let cells = ''
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) cells += `M${column}.1 ${row}.1h.8v.8h-.8z`
  }
  return (
    <svg viewBox={`0 0 ${columns} ${rows}`} fill="currentColor" aria-hidden>
      <path d={cells} opacity={0.55} />
    </svg>
  )
}
