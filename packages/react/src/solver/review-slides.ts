import { applyAction, getActions, rewind, toGrid, type Game, type Grid } from '@2048/core'
import type { Effort, MoveReview } from '@2048/core/solver'
import type { SolverClient } from './client'
import type { Verdict } from './protocol'

type Slide = Omit<MoveReview, keyof Verdict> & { grid: Grid }

/** The most slides that one question covers. */
const STRETCH = 128

/** A long review reports ever less often, since each report costs its caller a pass over it all. */
const LEAST_GROWTH = 1.02

function* slidesOf(game: Game): Generator<Slide, void> {
  let position = rewind(game, 0)
  for (const [index, action] of getActions(game).entries()) {
    const grid = toGrid(position)
    position = applyAction(position, action)
    if (action.type === 'move') {
      yield { grid, index, played: action.direction, score: position.score }
    }
  }
}

/** What `reviewGame` gives, searched a stretch at a time. `onProgress` gets all that is known. */
export async function reviewSlides(
  client: SolverClient,
  { game, effort }: { game: Game; effort?: Effort },
  signal: AbortSignal,
  onProgress: (reviews: MoveReview[]) => void,
): Promise<MoveReview[]> {
  const reviews: MoveReview[] = []
  const slides: Slide[] = []
  let reported = 0

  async function reviewStretch(): Promise<void> {
    const question = { slides, effort, fourChance: game.options.fourChance }
    for (const verdict of await client.ask(question, signal)) {
      const { index, played, score } = slides.shift()!
      reviews.push({ index, played, ...verdict, score })
    }
    if (reviews.length < reported * LEAST_GROWTH) return
    reported = reviews.length
    onProgress([...reviews])
  }

  for (const slide of slidesOf(game)) {
    if (slides.push(slide) === STRETCH) await reviewStretch()
  }
  while (slides.length) await reviewStretch()
  return reviews
}
