import { Board, Game2048 } from '@2048/react'
import { createGame, legalMoves, move, rewind } from '@2048/react/core'
import { Findings, useReview, type FindingsProps } from '@2048/react/solver'
import '@2048/react/styles.css'
import { useEffect, useMemo, useState } from 'react'

// A game to review, played to its end by the beginner's rule: keep to the bottom left corner.
let game = createGame({ seed: 'storybook' })
while (!game.over) {
  const legal = legalMoves(game)
  game = move(game, (['down', 'left', 'right'] as const).find((way) => legal.includes(way)) ?? 'up')
}

function Coach(props: Omit<FindingsProps, 'review'>) {
  const review = useReview({ game, effort: 'fast' })
  const { start } = review
  useEffect(() => start(), [start])
  return <Findings review={review} {...props} />
}

export function CoachedReplay() {
  const [at, setAt] = useState(game.moveCount)
  const shown = useMemo(() => rewind(game, at), [at])
  return (
    <Game2048 game={shown} readOnly>
      <Board />
      <Coach at={at} onSeek={setAt} />
    </Game2048>
  )
}
