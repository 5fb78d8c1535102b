import { Board2048 } from '@2048/react'
import { createGame, rewind } from '@2048/react/core'
import '@2048/react/styles.css'
import { useState } from 'react'

export function Controlled() {
  const [game, setGame] = useState(() => createGame({ seed: 'controlled' }))
  return (
    <>
      <Board2048 game={game} onGameChange={setGame} />
      <p>Moves played: {game.moveCount}</p>
      <button type="button" onClick={() => setGame(rewind(game, 0))}>
        Back to the start
      </button>
    </>
  )
}
