import { Board2048 } from '@2048/react'
import { createGame, move } from '@2048/react/core'
import '@2048/react/styles.css'

// Any game will do, such as one that `deserialize` read from a game code.
let game = createGame({ seed: 'storybook' })
for (let round = 0; round < 30; round++) {
  for (const way of ['down', 'left', 'down', 'right'] as const) game = move(game, way)
}

export function UnderWay() {
  return <Board2048 defaultGame={game} />
}
