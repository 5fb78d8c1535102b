import { createGame, toGrid, type Grid } from '@2048/core'
import { analyze } from '@2048/core/solver'
import { report } from '../measure'
import { cpuMs } from './meter'

const SHAPES = [
  [1, 16],
  [2, 2],
  [2, 8],
  [3, 3],
  [4, 4],
  [5, 5],
  [6, 6],
  [8, 8],
  [11, 11],
  [16, 16],
] as const
const FILLS = [0.1, 0.3, 0.5, 0.7, 0.85, 0.95]

/** Boards from nearly empty to nearly full, of small tiles, of large ones and of ones too large to pack. */
function sampleBoards(): Grid[] {
  return SHAPES.flatMap(([rows, columns]) =>
    FILLS.flatMap((fill) =>
      [3, 12, 40].map((ranks) => {
        const startTiles = Math.ceil(fill * rows * columns)
        const game = createGame({ size: { rows, columns }, startTiles, seed: ranks })
        let count = 0
        return toGrid(game).map((row) =>
          row.map((cell) => cell && 2 ** (1 + ((7 * count++) % ranks))),
        )
      }),
    ),
  )
}

function cpuTime(work: () => unknown): number {
  const start = cpuMs()
  work()
  return cpuMs() - start
}

/** How long one call can hold a thread. The first figure is true only of a fresh process. */
export function benchLatency(): void {
  const opening = toGrid(createGame({ seed: 1 }))
  const first = cpuTime(() => analyze(opening, { effort: 'fast' }))
  report('first call, with the tables', `${first.toFixed(0)} ms`)

  const boards = sampleBoards()
  for (const effort of ['fast', 'normal', 'deep'] as const) {
    // The better of two tries leaves out the compiler's time.
    const times = boards.map((grid) =>
      Math.min(...[1, 2].map(() => cpuTime(() => analyze(grid, { effort })))),
    )
    const worst = Math.max(...times)
    const grid = boards[times.indexOf(worst)]!
    report(
      `${effort}: slowest of ${boards.length} boards`,
      `${worst.toFixed(1)} ms, on ${grid.length}x${grid[0]!.length}`,
    )
  }
}
