import { Board2048 } from '@2048/react'
import { createGame, move, rewind } from '@2048/react/core'
import { Review } from '@2048/react/solver'
import '@2048/react/styles.css'

// Any game will do, such as one that `deserialize` read from a game code.
let whole = createGame({ seed: 'storybook' })
for (let round = 0; round < 15; round++) {
  for (const way of ['down', 'left', 'up', 'right'] as const) whole = move(whole, way)
}

export function PartOfAGame() {
  return (
    <Board2048 defaultGame={rewind(whole, 30)}>
      <Review game={whole} effort="fast">
        Review the whole game
      </Review>
    </Board2048>
  )
}
