import { createGame, move, toGrid, type Game } from '@2048/core'
import { analyze } from '@2048/core/solver'
import { report } from '../measure'
import { meanWithMargin, shareInterval } from './intervals'
import { Meter } from './meter'
import type { Suite } from './suites'

const largestTile = (game: Game): number => Math.max(...game.tiles.map(({ value }) => value))
const percent = (share: number): string => (100 * share).toFixed(1)

function playGame({ options, effort, until }: Suite, seed: string, meter: Meter): Game {
  let game = createGame({ ...options, seed, target: until })
  const settings = { ...options, effort }
  while (!game.over && !(until && game.won)) {
    const grid = toGrid(game)
    game = move(game, meter.time(() => analyze(grid, settings)).best!)
  }
  return game
}

/** Plays a suite's games, with a line of progress for each on stderr, and prints its figures. */
export function playSuite(suite: Suite): void {
  const meter = new Meter()
  const games = Array.from({ length: suite.games }, (_, index) => {
    const game = playGame(suite, `bench-${index + 1}`, meter)
    const outcome = { tile: largestTile(game), score: game.score }
    console.error(
      `  game ${index + 1} of ${suite.games}: tile ${outcome.tile}, score ${outcome.score}, cost so far ${meter.cost.toFixed(0)}`,
    )
    return outcome
  })

  for (const tile of suite.tiles) {
    const hits = games.filter((game) => game.tile >= tile).length
    const interval = shareInterval(hits, games.length).map(percent).join(' to ')
    report(`reached ${tile}`, `${percent(hits / games.length)}% (${interval})`)
  }
  if (!suite.until) {
    const { mean, margin } = meanWithMargin(games.map(({ score }) => score))
    report('mean score', `${mean.toFixed(0)} ± ${margin.toFixed(0)}`)
  }
  report('cost', `${meter.cost.toFixed(0)} (${meter.ms.toFixed(3)} ms a move)`)
}
