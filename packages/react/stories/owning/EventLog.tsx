import { Board2048, type GameEvent } from '@2048/react'
import '@2048/react/styles.css'
import { useState } from 'react'

const START = [
  [0, 0, 0],
  [0, 0, 2],
  [0, 8, 8],
]

function describe(event: GameEvent) {
  switch (event.type) {
    case 'move':
      return `move ${event.direction}, +${event.gained}`
    case 'top-tile':
      return `top-tile ${event.value}`
    case 'over':
      return `over, ${event.reason}`
    // Later releases may add types.
    default:
      return event.type
  }
}

export function EventLog() {
  const [lines, setLines] = useState<string[]>([])
  const log = (event: GameEvent) => setLines((earlier) => [...earlier, describe(event)].slice(-4))
  return (
    <Board2048 startGrid={START} target={16} best={8} onEvent={log}>
      <p>
        <samp style={{ whiteSpace: 'pre-line' }}>{lines.join('\n') || 'No event yet.'}</samp>
      </p>
    </Board2048>
  )
}
