import { Board2048 } from '@2048/react'
import { createGame, legalMoves, move } from '@2048/react/core'
import { Review } from '@2048/react/solver'
import '@2048/react/styles.css'

// A game to review, played to its end by the beginner's rule: keep to the bottom left corner.
let game = createGame({ seed: 'storybook' })
while (!game.over) {
  const legal = legalMoves(game)
  game = move(game, (['down', 'left', 'right'] as const).find((way) => legal.includes(way)) ?? 'up')
}

export function FinishedGame() {
  return (
    <Board2048 defaultGame={game}>
      <Review effort="fast" />
    </Board2048>
  )
}
