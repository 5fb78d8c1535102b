import { createGame, deserialize, move, rewind, serialize, toGrid, type Game } from '@2048/core'
import { analyze } from '@2048/core/solver'
import { longGame } from './long-game'
import { median, report, retained, time } from './measure'

const ROUNDS = 11

function medianTime(work: () => unknown): number {
  return median(Array.from({ length: ROUNDS }, () => time(work)))
}

/** A game with the default options. It takes the solver to last that long on 4x4. */
function defaultGame(moveCount: number): Game {
  let game = createGame()
  while (game.moveCount < moveCount) {
    const { best } = analyze(toGrid(game), { effort: 'fast' })
    game = best ? move(game, best) : createGame()
  }
  return game
}

function benchLength(game: Game): void {
  const code = serialize(game)
  const name = `8x8, ${game.moveCount.toLocaleString('en')} moves`
  const timing = (work: () => unknown): string => {
    const taken = medianTime(work)
    return `${taken.toFixed(2)} ms, ${((taken * 1e6) / game.moveCount).toFixed(0)} ns a move`
  }
  report(`${name}: code`, `${code.length} characters`)
  report(
    `${name}: serialize`,
    timing(() => serialize(game)),
  )
  report(
    `${name}: deserialize`,
    timing(() => deserialize(code)),
  )
  report(
    `${name}: too long`,
    timing(() => deserialize(code, { maxMoves: 1000 })),
  )
  // One small game is lost in the noise of the heap.
  const { bytes } = retained(() => Array.from({ length: ROUNDS }, () => deserialize(code)))
  report(`${name}: memory`, `${(bytes / ROUNDS / game.moveCount).toFixed(1)} bytes a move`)
}

export function benchCodes(): void {
  const { length } = serialize(defaultGame(1000))
  report('4x4, 1,000 moves: code', `${length} characters`, '430', length <= 430)

  const game = longGame(100_000)
  benchLength(rewind(game, 10_000))
  benchLength(game)
}
