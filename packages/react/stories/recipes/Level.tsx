import { Board, Controls, Game2048, MovesLeft, Overlay, useGame2048 } from '@2048/react'
import type { GameOptions } from '@2048/react/core'
import '@2048/react/styles.css'

// With a seed, the same moves bring the same new tiles at every try, so a level can have a par.
// It offers no hints: the solver plays to survive, and ignores the target and the move limit.
const LEVEL = {
  seed: 'level-1',
  target: 128,
  moveLimit: 10,
  startGrid: [
    [0, 0, 0, 0],
    [8, 0, 0, 4],
    [16, 0, 4, 0],
    [64, 32, 0, 0],
  ],
} satisfies GameOptions
const PAR = 7

const LABELS = {
  newGame: 'Start again',
  won: 'Level complete!',
  wonAndOver: 'Level complete!',
  over: 'Not this time',
}

function Result() {
  const { won, moveCount } = useGame2048((state) => state.game)
  return won ? <p>{`${moveCount} moves. Par is ${PAR}.`}</p> : null
}

export function Level() {
  return (
    <Game2048 {...LEVEL} labels={LABELS} allowKeepPlaying={false}>
      <h2>
        Make {LEVEL.target} in {LEVEL.moveLimit} moves
      </h2>
      <div style={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', gap: 8 }}>
        <MovesLeft />
        <Controls />
      </div>
      <Board>
        <Overlay>
          <Result />
        </Overlay>
      </Board>
    </Game2048>
  )
}
