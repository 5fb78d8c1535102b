import { createGame, move, rewind, undo, type Direction } from '@2048/core'
import { longGame } from './long-game'
import { median, report, retained, time } from './measure'
import { playOriginal } from './original'

const DIRECTIONS: Direction[] = ['up', 'right', 'down', 'left']
const MOVES = 100_000
const ROUNDS = 11

function playOurs(size: number, count: number): void {
  let game = createGame({ size })
  for (let made = 0; made < count;) {
    const next = move(game, DIRECTIONS[(Math.random() * 4) | 0]!)
    if (next !== game) made++
    game = next.over ? createGame({ size }) : next
  }
}

function compareSpeed(size: number, target: number): void {
  // Rounds alternate, so that a busy moment slows both alike.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: time(() => playOurs(size, MOVES)),
    original: time(() => playOriginal(size, MOVES)),
  }))
  const rate = (who: 'ours' | 'original'): string =>
    Math.round(MOVES / median(rounds.map((round) => round[who]))) + 'k'
  const ratio = median(rounds.map(({ ours, original }) => original / ours))
  const figure = `${rate('ours')} against ${rate('original')}: ${ratio.toFixed(1)}x`
  report(`${size}x${size} moves a second`, figure, `${target}x`, ratio >= target)
}

export function benchEngine(): void {
  compareSpeed(4, 4)
  compareSpeed(6, 3.5)

  const { value: game, bytes } = retained(() => longGame(MOVES))
  const perMove = bytes / MOVES
  report('8x8, 100,000 moves: memory', `${perMove.toFixed(0)} bytes a move`, '60', perMove <= 60)

  // An undo costs more the further it is from a checkpoint, so try more than a whole interval.
  const undos = Array.from({ length: 300 }, (_, back) => {
    const state = rewind(game, MOVES - back)
    return median(Array.from({ length: 5 }, () => time(() => undo(state))))
  })
  const worst = Math.max(...undos)
  const figure = `${median(undos).toFixed(2)} ms, at worst ${worst.toFixed(2)} ms`
  report('8x8, 100,000 moves: undo', figure, '1 ms', worst <= 1)
}
