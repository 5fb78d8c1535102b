import { Board, Game2048, Overlay, useGame2048 } from '@2048/react'
import '@2048/react/styles.css'

function Toolbar() {
  const { game, canUndo, move, undo, restart } = useGame2048()
  function sweep() {
    move('down')
    move('left')
  }
  return (
    <>
      <p>
        Points: {game.score}. Moves: {game.moveCount}.
      </p>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        <button type="button" onClick={sweep}>
          Into the corner
        </button>
        <button type="button" onClick={undo} disabled={!canUndo}>
          Oops
        </button>
        <button type="button" onClick={restart}>
          Reset
        </button>
      </div>
    </>
  )
}

export function OwnButtons() {
  return (
    <Game2048 seed="hooks">
      <Board>
        <Overlay />
      </Board>
      <Toolbar />
    </Game2048>
  )
}
