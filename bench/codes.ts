import {
  createGame,
  deserialize,
  getMoves,
  legalMoves,
  move,
  rewind,
  serialize,
  toGrid,
  type Game,
  type GameOptions,
} from '@2048/core'
import { analyze } from '@2048/core/solver'
import { longGame, POWER_UPS, spendCharge } from './long-game'
import { median, report, retained, time } from './measure'

const ROUNDS = 11

function medianTime(work: () => unknown): number {
  return median(Array.from({ length: ROUNDS }, () => time(work)))
}

/** 1,000 turns on 4x4, which takes the solver. With `powerUps`, ten of them spend a charge. */
function thousandMoves(powerUps?: GameOptions['powerUps']): Game {
  const start = (): Game => createGame({ powerUps })
  let game = start()
  while (game.moveCount < 1000) {
    const spent = game.moveCount % 100 === 50 ? spendCharge(game) : game
    const { best } = analyze(toGrid(game), { effort: 'fast' })
    if (spent !== game) game = spent
    else game = best ? move(game, best) : start()
  }
  return game
}

function benchSize(game: Game, most: number): void {
  const { length } = serialize(game)
  const spent = game.moveCount - getMoves(game).length
  report(`4x4, 1,000 moves, ${spent} power-ups`, `${length} characters`, `${most}`, length <= most)
}

function benchLength(game: Game): void {
  const code = serialize(game)
  const row = (name: string, work: () => unknown): void => {
    const taken = medianTime(work)
    report(
      `  ${name}`,
      `${taken.toFixed(2)} ms, ${((taken * 1e6) / game.moveCount).toFixed(0)} ns a move`,
    )
  }
  const kind = game.options.powerUps ? 'power-ups' : 'classic'
  report(`8x8 ${kind}, ${game.moveCount.toLocaleString('en')} moves`, `${code.length} characters`)
  row('serialize', () => serialize(game))
  row('deserialize', () => deserialize(code))
  row('too many moves', () => deserialize(code, { maxMoves: 1000 }))
  // One small game is lost in the noise of the heap.
  const { bytes } = retained(() => Array.from({ length: ROUNDS }, () => deserialize(code)))
  report('  memory', `${(bytes / ROUNDS / game.moveCount).toFixed(1)} bytes a move`)
}

/** The costliest kind of game to open: 16x16, with ten rows of tiles that never merge. */
function crowdedGame(moveCount: number): Game {
  const startGrid = Array.from({ length: 16 }, (_, row) =>
    Array.from({ length: 16 }, (_, column) => (row < 10 ? 2 ** (39 + ((row + column) % 2)) : 0)),
  )
  startGrid[15]![0] = 2
  let game = createGame({ seed: 'crowded', startGrid })
  while (game.moveCount < moveCount) {
    const before = game
    game = legalMoves(before)
      .map((direction) => move(before, direction))
      .reduce((best, next) => (next.tiles.length < best.tiles.length ? next : best))
  }
  return game
}

function benchLimits(): void {
  const row = (name: string, work: () => unknown): void =>
    report(name, `${medianTime(work).toFixed(2)} ms`)
  for (const length of [10_000, 100_000]) {
    const code = serialize(createGame({ seed: 'é'.repeat(length) }))
    row(`open a seed of ${length.toLocaleString('en')}`, () => deserialize(code))
  }
  const crowded = serialize(crowdedGame(10_000))
  row('open 10,000 crowded 16x16 moves', () => deserialize(crowded))
  row('refuse them by expect', () => deserialize(crowded, { expect: {} }))
  const huge = `1z4000000z${'A'.repeat(4_000_006)}`
  row('refuse 4 MB, with maxMoves 0', () => deserialize(huge, { maxMoves: 0 }))
}

export function benchCodes(): void {
  benchSize(thousandMoves(), 430)
  benchSize(thousandMoves(POWER_UPS), 479)
  for (const game of [longGame(100_000), longGame(100_000, POWER_UPS)]) {
    benchLength(rewind(game, 10_000))
    benchLength(game)
  }
  benchLimits()
}
