import type { Ranks } from './search'

/** How bad one row or column looks, as a whole number. `inner` lines run along no edge. */
export type LineCost = (
  cells: Ranks,
  start: number,
  step: number,
  length: number,
  inner: boolean,
) => number

// The weights were tuned together by self-play: see docs/solver-strength.md before changing one.
// Where there are two, the first is for a line along an edge and the second for an inner one.

/** Each tile, whatever its value, so that empty cells are worth having. */
const TILE = 86
/** Each tile by its size, so that merging large tiles pays, and keeping them at an edge. */
const BULK = [4300, 4330] as const
const BULK_POWER = 2.65
/** Taken off for two equal tiles with nothing between them. */
const MERGE = 650
/** Two neighbouring tiles that are more than one merge apart, and each rank between them. */
const STEP = 430
const STEP_PER_RANK = 27
/** A tile between two larger ones, and each rank that it lies below the smaller of them. */
const PIT = [4300, 790] as const
const PIT_PER_RANK = 240
/** How far the line is from only rising or only falling: by its cells, and by its tiles alone. */
const CELL_DISORDER = [4900, 9600] as const
const TILE_DISORDER = [840, 5900] as const
const DISORDER_POWER = 3.22
/** A full line with no merge. */
const JAM = 120
/** The cost at which a board is half as healthy as a perfect one. It prices the risk of losing. */
const HALF_HEALTH = 240_000

/** The health of a board whose rows and columns cost this much: above 0, which is a lost board. */
export function health(cost: number): number {
  return HALF_HEALTH / (HALF_HEALTH + cost)
}

/** A power of every rank that a search can meet, scaled so that a 64 counts as 1. */
function powers(power: number): Float64Array {
  return Float64Array.from({ length: 64 }, (_, rank) => (rank / 6) ** power)
}

export function createLineCost(): LineCost {
  const bulks = powers(BULK_POWER)
  const heights = powers(DISORDER_POWER)

  return (cells, start, step, length, inner) => {
    const kind = inner ? 1 : 0
    // Starting from the most that merges can take off keeps every cost at or above 0.
    let cost = MERGE * (length - 1)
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
      if (!rank || rank === lastTile) jammed = false
      if (!rank) continue

      cost += TILE + BULK[kind] * bulks[rank]!
      if (lastTile) {
        const apart = Math.abs(rank - lastTile)
        if (!apart) cost -= MERGE
        if (apart > 1) cost += STEP + STEP_PER_RANK * apart
        const pit = Math.min(tileBefore, rank) - lastTile
        if (pit > 0) cost += PIT[kind] + PIT_PER_RANK * pit
        const tileClimb = heights[rank]! - heights[lastTile]!
        if (tileClimb > 0) tileRise += tileClimb
        else tileFall -= tileClimb
      }
      tileBefore = lastTile
      lastTile = rank
    }
    cost += CELL_DISORDER[kind] * Math.min(cellRise, cellFall)
    cost += TILE_DISORDER[kind] * Math.min(tileRise, tileFall)
    return Math.round(jammed ? cost + JAM : cost)
  }
}
