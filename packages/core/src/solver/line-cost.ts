import { RANKS, type Merges, type Ranks } from './slide'
import type { Weights } from './weights'

/** How bad one row or column looks, as a whole number. `inner` lines run along no edge. */
export type LineCost = (
  cells: Ranks,
  start: number,
  step: number,
  length: number,
  inner: boolean,
) => number

/** The cost at which a board is half as healthy as a perfect one. */
const HALF_HEALTH = 240_000

/** The health of a board whose rows and columns cost this much: above 0, which is a lost board. */
export function health(cost: number): number {
  return HALF_HEALTH / (HALF_HEALTH + cost)
}

/** A power of every rank that a search can meet, scaled so that rank 6 counts as 1. */
function powers(power: number): Float64Array {
  return Float64Array.from({ length: RANKS }, (_, rank) => (rank / 6) ** power)
}

export function createLineCost(weights: Weights, merges: Merges): LineCost {
  const bulks = powers(weights.bulkPower)
  const heights = powers(weights.disorderPower)

  return (cells, start, step, length, inner) => {
    const line = inner ? weights.inner : weights.edge
    // Starting from the most that merges can take off keeps the cost of small tiles above 0.
    let cost = weights.merge * (length - 1)
    let jammed = true
    let cellRise = 0
    let cellFall = 0
    let tileRise = 0
    let tileFall = 0
    let lastCell = cells[start]!
    let lastTile = 0
    let tileBefore = 0
    for (let at = start; length--; at += step) {
      const rank = cells[at]!
      const cellClimb = heights[rank]! - heights[lastCell]!
      if (cellClimb > 0) cellRise += cellClimb
      else cellFall -= cellClimb
      lastCell = rank
      const merged = merges[lastTile * RANKS + rank]!
      if (!rank || merged) jammed = false
      if (!rank) continue

      cost += weights.tile + weights.bulk * bulks[rank]!
      if (at !== start && length) cost += line.middle * bulks[rank]!
      if (lastTile) {
        const apart = Math.abs(rank - lastTile)
        const lower = Math.min(rank, lastTile)
        const smaller = bulks[lower]!
        if (merged) cost -= weights.merge
        else if (merges[(lower + 1) * RANKS + lower + apart]) cost += line.link * smaller
        else cost += weights.step + weights.stepPerRank * apart + line.gap * smaller
        const pit = Math.min(tileBefore, rank) - lastTile
        if (pit > 0 && !merged && !merges[tileBefore * RANKS + lastTile])
          cost += line.pit + weights.pitPerRank * pit
        const tileClimb = heights[rank]! - heights[lastTile]!
        if (tileClimb > 0) tileRise += tileClimb
        else tileFall -= tileClimb
      }
      tileBefore = lastTile
      lastTile = rank
    }
    cost += line.cellDisorder * Math.min(cellRise, cellFall)
    cost += line.tileDisorder * Math.min(tileRise, tileFall)
    cost += line.slope * (tileRise + tileFall)
    if (jammed) cost += weights.jam
    return Math.max(0, Math.round(weights.scale * cost))
  }
}
