'use client'

import { Board2048 } from '@2048/react'
import { createGame, rewind } from '@2048/react/core'
import '@2048/react/styles.css'
import { useState, type ReactElement } from 'react'

const START = createGame({ seed: 'embed' })

export function Controlled(): ReactElement {
  const [game, setGame] = useState(START)
  const earlier = Math.max(0, game.moveCount - 5)
  return (
    <Board2048 game={game} onGameChange={setGame}>
      <button
        type="button"
        style={{ padding: 10, font: 'inherit' }}
        onClick={() => setGame(rewind(game, earlier))}
      >
        {`Back to move ${earlier} of ${game.moveCount}`}
      </button>
    </Board2048>
  )
}
