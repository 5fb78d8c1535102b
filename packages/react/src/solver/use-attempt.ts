import { toGrid, type Game } from '@2048/core'
import { gradeMove, type Effort, type MoveReview } from '@2048/core/solver'
import { useEffect, useState } from 'react'
import { useSolver } from './use-solver'

interface Outcome {
  review?: Pick<MoveReview, 'played' | 'best'>
  /** The game after the move, if that was about as good as the solver's. */
  solved?: Game
  error?: Error
}

/** Has the solver judge a move on `before`. The setter takes the game that the move leads to. */
export function useAttempt(before: Game, effort?: Effort): [Outcome, (after: Game) => void] {
  const { client } = useSolver('Findings')
  const [after, setAfter] = useState<Game>()
  const [judged, setJudged] = useState<Outcome & { after: Game }>()

  useEffect(() => {
    if (!after) return
    const work = new AbortController()
    const played = after.lastMove!.direction
    const slides = [{ grid: toGrid(before), played }]
    client.ask({ slides, effort, fourChance: before.options.fourChance }, work.signal).then(
      ([verdict]) => {
        const review = { played, ...verdict! }
        const isGood = ['best', 'good'].includes(gradeMove(review))
        setJudged({ after, review, solved: isGood ? after : undefined })
      },
      (error: Error) => setJudged({ after, error }),
    )
    return () => work.abort()
  }, [client, before, after, effort])

  return [judged && judged.after === after ? judged : {}, setAfter]
}
