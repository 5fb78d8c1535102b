import { Board2048 } from '@2048/react'
import '@2048/react/styles.css'
import { useState } from 'react'

export function DailyPuzzle() {
  // UTC gives everyone the same day. It is read once, so midnight does not end a game in play.
  const [today] = useState(() => new Date().toISOString().slice(0, 10))
  return (
    <section>
      <h2>Daily puzzle</h2>
      <p>
        <time>{today}</time>: the same tiles for everyone, and one try.
      </p>
      <Board2048
        seed={today}
        storageKey="puzzle-of-the-day"
        allowUndo={false}
        allowRestart={false}
      />
    </section>
  )
}
