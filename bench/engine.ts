import {
  createGame,
  move,
  rewind,
  undo,
  type Cell,
  type Direction,
  type GameOptions,
} from '@2048/core'
import { longGame, POWER_UPS, spendCharge } from './long-game'
import { median, report, retained, time } from './measure'
import { playOriginal } from './original'

const DIRECTIONS: Direction[] = ['up', 'right', 'down', 'left']
const MOVES = 100_000
const ROUNDS = 11
const WALLED: [name: string, size: number, walls: Cell[]][] = [
  ['4x4 one wall', 4, [{ row: 1, column: 1 }]],
  ['5x5 one wall', 5, [{ row: 2, column: 2 }]],
  ['6x6 four walls', 6, [0, 5].flatMap((row) => [0, 5].map((column) => ({ row, column })))],
]

function playOurs(options: GameOptions, count: number): void {
  let game = createGame(options)
  for (let made = 0; made < count;) {
    let next = options.powerUps && made % 100 === 99 ? spendCharge(game) : game
    if (next === game) next = move(game, DIRECTIONS[(Math.random() * 4) | 0]!)
    if (next !== game) made++
    game = next.over ? createGame(options) : next
  }
}

function compareSpeed(name: string, ours: () => void, peer: () => void, target: number): void {
  // Rounds alternate, so that a busy moment slows both alike.
  const rounds = Array.from({ length: ROUNDS }, () => ({ ours: time(ours), peer: time(peer) }))
  const rate = (who: 'ours' | 'peer'): string =>
    Math.round(MOVES / median(rounds.map((round) => round[who]))) + 'k'
  const ratio = median(rounds.map((round) => round.peer / round.ours))
  const figure = `${rate('ours')} against ${rate('peer')}: ${ratio.toFixed(2)}x`
  report(name, figure, `${target}x`, ratio >= target)
}

function benchHistory(name: string, powerUps?: GameOptions['powerUps']): void {
  const { value: game, bytes } = retained(() => longGame(MOVES, powerUps))
  const perMove = bytes / MOVES
  report(`${name}: memory`, `${perMove.toFixed(1)} bytes a move`, 'under 16', perMove < 16)

  // An undo costs more the further it is from a checkpoint, so try more than a whole interval.
  const undos = Array.from({ length: 300 }, (_, back) => {
    const state = rewind(game, MOVES - back)
    return median(Array.from({ length: 5 }, () => time(() => undo(state))))
  })
  const worst = Math.max(...undos)
  const figure = `${median(undos).toFixed(2)} ms, at worst ${worst.toFixed(2)} ms`
  report(`${name}: undo`, figure, '1 ms', worst <= 1)
}

export function benchEngine(): void {
  const ours = (options: GameOptions) => (): void => playOurs(options, MOVES)
  const original = (size: number) => (): void => playOriginal(size, MOVES)
  compareSpeed('4x4 moves a second', ours({ size: 4 }), original(4), 4)
  compareSpeed('6x6 moves a second', ours({ size: 6 }), original(6), 3.5)
  compareSpeed('4x4 power-ups, against classic', ours({ powerUps: POWER_UPS }), ours({}), 0.8)
  compareSpeed('4x4 Fibonacci, against classic', ours({ merge: 'fibonacci' }), ours({}), 0.7)
  for (const [name, size, walls] of WALLED) {
    compareSpeed(`${name}, against classic`, ours({ size, walls }), ours({ size }), 0.7)
  }

  benchHistory('8x8, 100,000 moves')
  benchHistory('the same with power-ups', POWER_UPS)
}
