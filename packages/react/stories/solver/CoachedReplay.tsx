import { createGame, legalMoves, move } from '@2048/react/core'
import { Replay } from '@2048/react/replay'
import { Findings, MoveReason, useReview } from '@2048/react/solver'
import '@2048/react/styles.css'
import { useEffect, useState } from 'react'

// A game to review, played to its end by the beginner's rule: keep to the bottom left corner.
let game = createGame({ seed: 'storybook' })
while (!game.over) {
  const legal = legalMoves(game)
  game = move(game, (['down', 'left', 'right'] as const).find((way) => legal.includes(way)) ?? 'up')
}

function Coach({ at, onSeek }: { at: number; onSeek: (at: number) => void }) {
  const review = useReview({ game, effort: 'fast' })
  const { start } = review
  useEffect(() => start(), [start])
  return (
    <>
      <MoveReason review={review} at={at} />
      <Findings review={review} at={at} onSeek={onSeek} />
    </>
  )
}

export function CoachedReplay() {
  const [at, setAt] = useState(game.moveCount)
  return (
    <Replay game={game} at={at} onSeek={setAt}>
      <Coach at={at} onSeek={setAt} />
    </Replay>
  )
}
