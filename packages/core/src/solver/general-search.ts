import { health, type LineCost } from './line-cost'
import type { Memo } from './memo'
import { ILLEGAL, LEAST_CHANCE, type Job, type Search } from './search'
import { slideBoard, type Merges, type Ranks } from './slide'

/** On a board with more empty cells than this, an evenly spaced sample stands for them all. */
const MOST_SPAWNS = 15

/** Expectimax for any board, by the same steps as the packed search. */
export function createGeneralSearch(lineCost: LineCost, merges: Merges, memo: Memo): Search {
  function play(job: Job, before: Ranks, direction: number): { cells: Ranks; value: number } {
    const { layout } = job
    const cells = before.slice()
    if (!slideBoard(merges, cells, layout, direction)) return { cells, value: ILLEGAL }

    job.nodes++
    let cost = 0
    for (const lines of [layout.across, layout.down]) {
      for (const { start, step, length, inner } of lines) {
        cost += lineCost(cells, start, step, length, inner)
      }
    }
    return { cells, value: health(cost) }
  }

  function bestMove(job: Job, before: Ranks, depth: number, chance: number): number {
    const replies = [0, 1, 2, 3].map((direction) => play(job, before, direction))
    let healthiest = 0
    for (let at = 1; at < 4; at++) {
      if (replies[at]!.value > replies[healthiest]!.value) healthiest = at
    }
    if (depth < 2 || chance < LEAST_CHANCE) return Math.max(0, replies[healthiest]!.value)
    let best = 0
    for (let turn = 0; turn < 4; turn++) {
      const { cells, value } = replies[healthiest ^ turn]!
      if (value * job.pruning.hope > best)
        best = Math.max(best, averageSpawn(job, cells, depth - 1, chance))
    }
    return best
  }

  function averageSpawn(job: Job, cells: Ranks, depth: number, chance: number): number {
    // The board does not fit a key, so two unrelated hashes stand for it.
    let high = 0
    let low = 0
    const empty: number[] = []
    for (const at of job.layout.open) {
      const rank = cells[at]!
      high = (Math.imul(high ^ (high >>> 15) ^ rank, 0x2c1b3c6d) + 1) | 0
      low = (Math.imul(low, 0x01000193) + rank) | 0
      if (!rank) empty.push(at)
    }
    const known = memo.get(high, low, depth)
    if (known >= 0) return known
    const count = Math.min(empty.length, MOST_SPAWNS)
    const each = chance / count
    const usual = job.usualRank
    const rare =
      count > 1 && each * job.rareChance < job.pruning.leastRareChance ? 0 : job.rareChance
    let total = 0
    for (let tried = 0; tried < count && job.nodes <= job.limit; tried++) {
      const at = empty[Math.floor(((tried + 0.5) * empty.length) / count)]!
      cells[at] = usual
      total += (1 - rare) * bestMove(job, cells, depth, each * (1 - rare))
      cells[at] = 3 - usual
      if (rare) total += rare * bestMove(job, cells, depth - 1, each * rare)
      cells[at] = 0
    }
    return memo.set(high, low, depth, total / count)
  }

  return (job, direction, depth) => {
    const { cells, value } = play(job, job.cells, direction)
    return depth < 2 || value < 0 ? value : averageSpawn(job, cells, depth - 1, 1)
  }
}
