import { health } from './line-cost'
import type { Memo } from './memo'
import { packRow, placesFor, SECOND, WALL, type RowTables } from './row-tables'
import { ILLEGAL, LEAST_CHANCE, MAX_DEPTH, type Job, type Search } from './search'

// A board is two 32-bit halves of two rows each, four bits a cell, with the top left cell lowest.

/** Above every cost, yet a small integer, which engines return without allocating. */
const STUCK = 0x3fffffff

/** Transposes each 2x2 block of a half. Swapping two of the blocks then transposes the board. */
const turnBlocks = (half: number): number =>
  (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0)
const leftBlocks = (top: number, bottom: number): number =>
  (top & 0xff00ff) | ((bottom & 0xff00ff) << 8)
const rightBlocks = (top: number, bottom: number): number =>
  ((top >>> 8) & 0xff00ff) | (bottom & 0xff00ff00)

/** The lowest bit of each empty cell. */
function emptyBits(half: number): number {
  half |= half >>> 2
  return ~(half | (half >>> 1)) & 0x11111111
}

/** Expectimax for a 4x4 or 3x3 board without walls, on which no tile can outgrow four bits. */
export function createPackedSearch({ slides, costs }: RowTables, memo: Memo): Search {
  // The replies under consideration: four for each depth, so that nothing is allocated.
  const tops = new Int32Array(4 * MAX_DEPTH + 4)
  const bottoms = new Int32Array(4 * MAX_DEPTH + 4)
  const healths = new Float64Array(4 * MAX_DEPTH + 4)

  const slide = (half: number, table: number): number =>
    slides[table + (half & 0xffff)]! | (slides[table + (half >>> 16)]! << 16)

  const rowCosts = (top: number, bottom: number): number =>
    costs[top & 0xffff]! +
    costs[SECOND + (top >>> 16)]! +
    costs[SECOND + (bottom & 0xffff)]! +
    costs[bottom >>> 16]!

  /** The lower cost of the slides left and right, or `STUCK`. Most time is spent here. */
  function cheaperSlide(job: Job, top: number, bottom: number): number {
    let least = STUCK
    for (let table = 0; table <= SECOND; table += SECOND) {
      const slidTop = slide(top, table)
      const slidBottom = slide(bottom, table)
      if (slidTop === top && slidBottom === bottom) continue
      least = Math.min(least, boardCost(slidTop, slidBottom))
      job.nodes++
    }
    return least
  }

  function boardCost(top: number, bottom: number): number {
    const topBlocks = turnBlocks(top)
    const bottomBlocks = turnBlocks(bottom)
    return (
      rowCosts(top, bottom) +
      rowCosts(leftBlocks(topBlocks, bottomBlocks), rightBlocks(topBlocks, bottomBlocks))
    )
  }

  /** Plays the four moves into the slots from `4 * depth`, and returns the healthiest's slot. */
  function listMoves(job: Job, top: number, bottom: number, depth: number): number {
    const topBlocks = turnBlocks(top)
    const bottomBlocks = turnBlocks(bottom)
    const left = leftBlocks(topBlocks, bottomBlocks)
    const right = rightBlocks(topBlocks, bottomBlocks)
    let healthiest = 4 * depth
    for (let direction = 0; direction < 4; direction++) {
      const at = 4 * depth + direction
      const sideways = direction & 1
      const first = sideways ? top : left
      const second = sideways ? bottom : right
      const table = direction === 1 || direction === 2 ? SECOND : 0
      const slidFirst = slide(first, table)
      const slidSecond = slide(second, table)
      if (slidFirst === first && slidSecond === second) {
        healths[at] = ILLEGAL
        continue
      }
      const firstBlocks = turnBlocks(slidFirst)
      const secondBlocks = turnBlocks(slidSecond)
      const turnedFirst = leftBlocks(firstBlocks, secondBlocks)
      const turnedSecond = rightBlocks(firstBlocks, secondBlocks)
      tops[at] = sideways ? slidFirst : turnedFirst
      bottoms[at] = sideways ? slidSecond : turnedSecond
      healths[at] = health(rowCosts(slidFirst, slidSecond) + rowCosts(turnedFirst, turnedSecond))
      if (healths[at]! > healths[healthiest]!) healthiest = at
      job.nodes++
    }
    return healthiest
  }

  function bestMove(job: Job, top: number, bottom: number, depth: number, chance: number): number {
    if (depth < 2 || chance < LEAST_CHANCE) {
      const topBlocks = turnBlocks(top)
      const bottomBlocks = turnBlocks(bottom)
      const cost = Math.min(
        cheaperSlide(job, top, bottom),
        cheaperSlide(
          job,
          leftBlocks(topBlocks, bottomBlocks),
          rightBlocks(topBlocks, bottomBlocks),
        ),
      )
      return cost === STUCK ? 0 : health(cost)
    }
    const healthiest = listMoves(job, top, bottom, depth)
    let best = 0
    // The healthiest reply goes first, since it sets the bar that the others must be able to reach.
    for (let turn = 0; turn < 4; turn++) {
      const at = healthiest ^ turn
      if (healths[at]! * job.pruning.hope > best) {
        best = Math.max(best, averageSpawn(job, tops[at]!, bottoms[at]!, depth - 1, chance))
      }
    }
    return best
  }

  function averageSpawn(
    job: Job,
    top: number,
    bottom: number,
    depth: number,
    chance: number,
  ): number {
    const known = memo.get(top, bottom, depth)
    if (known >= 0 || job.nodes > job.limit) return known
    let topEmpty = emptyBits(top)
    let bottomEmpty = emptyBits(bottom)
    // The product adds up all eight cells in its highest four bits.
    const count = Math.imul(topEmpty + bottomEmpty, 0x11111111) >>> 28
    const each = chance / count
    const usual = job.usualRank
    const rare =
      count > 1 && each * job.rareChance < job.pruning.leastRareChance ? 0 : job.rareChance
    let total = 0
    while (topEmpty | bottomEmpty) {
      const topBit = topEmpty & -topEmpty
      const bottomBit = topBit ? 0 : bottomEmpty & -bottomEmpty
      topEmpty ^= topBit
      bottomEmpty ^= bottomBit
      total +=
        (1 - rare) *
        bestMove(
          job,
          top | (topBit * usual),
          bottom | (bottomBit * usual),
          depth,
          each * (1 - rare),
        )
      // The rare tile counts as a move of its own: a 4 fills the board as fast as two 2s do.
      if (rare) {
        total +=
          rare *
          bestMove(
            job,
            top | (topBit * (3 - usual)),
            bottom | (bottomBit * (3 - usual)),
            depth - 1,
            each * rare,
          )
      }
    }
    return memo.set(top, bottom, depth, total / count)
  }

  return (job, direction, depth) => {
    const { cells } = job
    const { columns } = job.layout
    const places = placesFor(columns)
    const row = (at: number): number => packRow(cells, at * columns, places)
    const top = row(0) | (row(1) << 16)
    const bottom = (columns === 3 ? WALL : row(2)) | (row(columns - 1) << 16)
    listMoves(job, top, bottom, 0)
    const now = healths[direction]!
    return depth < 2 || now < 0
      ? now
      : averageSpawn(job, tops[direction]!, bottoms[direction]!, depth - 1, 1)
  }
}
