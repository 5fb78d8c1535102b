import { draw, seedRandom, type RandomState } from '../../../packages/core/src/game/random'
import type { Ranks } from '../../../packages/core/src/solver/slide'
import { createPlayer, FOUR_CHANCE } from './player'
import type { Trial } from './tune'

const SIDE = 4
const DEPTH = 4

/**
 * The top rows that a candidate starts from. It must double the largest tile: most games are lost
 * just short of that, when the board is fullest.
 */
const TOP_ROWS = [
  ...Array<number[]>(5).fill([8192, 4096, 2048]),
  ...Array<number[]>(3).fill([4096, 2048, 1024]),
]

function addTile(cells: Ranks, random: RandomState): void {
  let at: number
  do at = Math.floor(draw(random) * cells.length)
  while (cells[at])
  cells[at] = draw(random) < FOUR_CHANCE ? 2 : 1
}

/** Scores 4x4 weights by the share of late games that they come through. */
export function createLateGameTrial(): Trial {
  const player = createPlayer(SIDE, DEPTH)

  function comesThrough(topRow: readonly number[], random: RandomState): boolean {
    const cells = new Uint8Array(SIDE * SIDE)
    cells.set(topRow.map(Math.log2))
    const goal = cells[0]! + 1
    addTile(cells, random)
    while (!cells.includes(goal)) {
      addTile(cells, random)
      const values = player.values(cells)
      const most = Math.max(...values)
      if (most <= 0) return false
      player.slide(cells, values.indexOf(most))
    }
    return true
  }

  return (weights, seed) => {
    player.use(weights)
    const passed = TOP_ROWS.filter((row, at) => comesThrough(row, seedRandom(`${seed}-${at}`)))
    return passed.length / TOP_ROWS.length
  }
}
