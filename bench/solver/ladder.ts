import { accuracy, analyze, reviewGame } from '@2048/core/solver'
import { report } from '../measure'
import { meanWithMargin } from './intervals'
import { playWithSlips } from './slips'

const GAMES = 10
const RUNGS = [
  ['random play', 1],
  ['one move in 3 is random', 1 / 3],
  ['one move in 10 is random', 1 / 10],
  ['no slips', 0],
] as const

/** The accuracy of ever better 4x4 players. They search less than the review, so even the last errs. */
export function benchLadder(): void {
  for (const [name, slip] of RUNGS) {
    const accuracies = Array.from({ length: GAMES }, (_, index) => {
      const game = playWithSlips(
        { seed: `bench-${index + 1}` },
        slip,
        (grid) => analyze(grid, { effort: 'fast' }).best!,
      )
      return accuracy([...reviewGame(game)])
    })
    const { mean, margin } = meanWithMargin(accuracies)
    const range = [Math.min(...accuracies), Math.max(...accuracies)].map((end) => end.toFixed(1))
    report(name, `${mean.toFixed(1)} ± ${margin.toFixed(1)}, games from ${range.join(' to ')}`)
  }
}
