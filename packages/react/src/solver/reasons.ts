import type { Cell, Direction, Game, Tile } from '@2048/core'
import type { MoveReview } from '@2048/core/solver'
import type { SolverStrings } from './labels'
import { chanceOfStuck, emptyCells, neighbours, overNewTiles, slide, slides } from './look-ahead'
import {
  chainOf,
  inCorner,
  largestFirst,
  largestInMiddle,
  largestMerge,
  lockedLine,
  nextMerge,
  trappedTile,
} from './shapes'

export type Mistake = Pick<MoveReview, 'played' | 'best' | 'loss'>

/** Why one move is worse than another. */
export interface Reason {
  /** A sentence about the worse move. It does not name the better one, which may be a puzzle's answer. */
  text: string
  /** The cells that it is about, on the board that the worse move leaves before its new tile. */
  played: readonly Cell[]
  /** The same, on the board that the better move leaves. */
  best: readonly Cell[]
}

/** Two moves from one board, and the boards that they leave before the new tile. */
interface Comparison {
  played: Direction
  before: Game
  worse: Game
  better: Game
  /** The largest tile before either move. */
  top: number
  labels: SolverStrings
}

/** Gives its reason if that is true of the played move and not of the better one. */
type Fact = (comparison: Comparison) => Reason | undefined

/** Smaller tiles come and go too fast for their place to matter. */
const LARGE_TILE = 16
/** With more empty cells than this, one more or less decides nothing. */
const FEW_CELLS = 2
/** A danger that is some moves away is told if it is at least this much likelier, in percent. */
const REAL_DANGER = 5

const percent = (share: number): number => Math.round(100 * share)

const tilesOf = (game: Game, ...values: number[]): Tile[] =>
  game.tiles.filter(({ value }) => values.includes(value))

const tilesFrom = (game: Game, least: number): Tile[] =>
  game.tiles.filter(({ value }) => value >= least)

const aboutRoom = (text: string, { worse, better }: Comparison): Reason => ({
  text,
  played: emptyCells(worse),
  best: emptyCells(better),
})

const aboutTop = (text: string, { worse, better, top }: Comparison): Reason => ({
  text,
  played: tilesFrom(worse, top),
  best: tilesFrom(better, top),
})

const risksEnd: Fact = (moves) => {
  const { played, worse, better, labels } = moves
  const risk = percent(chanceOfStuck(worse))
  if (risk > percent(chanceOfStuck(better))) return aboutRoom(labels.risksEnd(played, risk), moves)
}

const risksEndSoon: Fact = (moves) => {
  const { played, worse, better, labels } = moves
  const risk = percent(chanceOfStuck(worse, 2))
  if (risk >= REAL_DANGER && risk >= percent(chanceOfStuck(better, 2)) + REAL_DANGER) {
    return aboutRoom(labels.risksEndSoon(played, risk), moves)
  }
}

const losesCorner: Fact = (moves) => {
  const { played, before, worse, better, top, labels } = moves
  const cornered = inCorner(better, top)
  if (top < LARGE_TILE || !cornered || inCorner(worse, top)) return
  const text = inCorner(before, top)
    ? labels.leavesCorner(played, labels.tile(top))
    : labels.missesCorner(played, labels.tile(cornered.value))
  return aboutTop(text, moves)
}

/** The played move leaves in the middle a tile of at least this share of the largest. */
const leavesEdge =
  (share: number): Fact =>
  ({ played, worse, better, top, labels }) => {
    const tile = largestInMiddle(worse)
    if (!tile || tile.value < Math.max(LARGE_TILE, top * share)) return
    const safe = tilesFrom(better, tile.value)
    if (!safe.length || safe.includes(largestInMiddle(better)!)) return
    const text = labels.leavesEdge(played, labels.tile(tile.value))
    return { text, played: [tile], best: safe }
  }

/** The better move makes or lines up a merge of at least this share of the largest tile. */
const losesMerge =
  (share: number): Fact =>
  ({ played, before, worse, better, top, labels }) => {
    const kept = [largestMerge(before, worse), nextMerge(worse)]
    const most = Math.max(...kept.map((merge) => merge?.made.value ?? 0))
    const [now, next] = [largestMerge(before, better), nextMerge(better)]
    const merge = next && next.made.value > (now?.made.value ?? 0) ? next : now
    if (!merge || merge.made.value <= most) return
    if (merge.made.value < Math.max(LARGE_TILE, top * share)) return
    const values = merge.pair.map(({ value }) => value)
    const [tile, other] = values.map(labels.tile) as [string, string]
    const parted = tilesOf(worse, ...values)
    return merge === now
      ? { text: labels.partsPair(played, tile, other), played: parted, best: [merge.made] }
      : { text: labels.missesPair(played, tile, other), played: parted, best: merge.pair }
  }

const breaksChain: Fact = ({ played, worse, better, labels }) => {
  const length = chainOf(worse, LARGE_TILE).length + 1
  const chain = chainOf(better, LARGE_TILE).slice(0, length)
  const apart = largestFirst(worse.tiles).slice(0, length)
  if (length < 2 || chain.length < length) return
  // Where the two moves merge different tiles, their chains cannot be compared.
  if (chain.some(({ value }, order) => value !== apart[order]?.value)) return
  const tiles = chain.map(({ value }) => labels.tile(value))
  return { text: labels.breaksChain(played, tiles), played: apart, best: chain }
}

const forcesOut: Fact = (moves) => {
  const { played, worse, better, top, labels } = moves
  if (top < LARGE_TILE || !inCorner(worse, top) || !inCorner(better, top)) return
  const chanceOfForced = (slid: Game): number =>
    overNewTiles(slid, (game) => {
      const next = slides(game)
      return Number(next.length > 0 && !next.some((after) => inCorner(after, top)))
    })
  const risk = percent(chanceOfForced(worse))
  if (risk >= REAL_DANGER && !chanceOfForced(better)) {
    const tile = labels.tile(inCorner(worse, top)!.value)
    return aboutTop(labels.forcesOut(played, tile, risk), moves)
  }
}

const trapsTile: Fact = ({ played, worse, better, labels }) => {
  const tile = trappedTile(worse)
  if (!tile || trappedTile(better)) return
  return {
    text: labels.trapsTile(played, labels.tile(tile.value)),
    played: [tile, ...neighbours(worse, tile)],
    best: better.tiles.filter(({ id }) => id === tile.id),
  }
}

const loosensLine: Fact = ({ played, worse, better, top, labels }) => {
  const [loose, held] = [inCorner(worse, top), inCorner(better, top)]
  const line = top >= LARGE_TILE && held && lockedLine(better, held)
  if (!line || !loose || lockedLine(worse, loose)) return
  return {
    text: labels.loosensLine(played, labels.tile(loose.value)),
    played: [loose],
    best: line,
  }
}

const crowds: Fact = (moves) => {
  const { played, worse, better, labels } = moves
  // The new tile takes one.
  const [left, instead] = [emptyCells(worse).length - 1, emptyCells(better).length - 1]
  if (left <= FEW_CELLS && left < instead) {
    return aboutRoom(labels.crowds(played, left, instead), moves)
  }
}

const leavesNoPair: Fact = ({ played, worse, better, labels }) => {
  const merge = nextMerge(better)
  if (!merge || nextMerge(worse)) return
  return { text: labels.leavesNoPair(played), played: [], best: merge.pair }
}

/** The weightiest comes first. docs/reference/solver.md says when each one holds. */
const FACTS: readonly Fact[] = [
  risksEnd,
  risksEndSoon,
  losesCorner,
  /* @__PURE__ */ losesMerge(1 / 4),
  /* @__PURE__ */ leavesEdge(1),
  breaksChain,
  forcesOut,
  /* @__PURE__ */ leavesEdge(1 / 4),
  /* @__PURE__ */ losesMerge(0),
  loosensLine,
  crowds,
  leavesNoPair,
  trapsTile,
]

/**
 * The weightiest fact that tells two moves apart on this board, if there is one. Nothing depends on
 * the tile that came next.
 */
export function factAgainst(
  before: Game,
  { played, best }: Pick<Mistake, 'played' | 'best'>,
  labels: SolverStrings,
): Reason | undefined {
  const [worse, better] = [slide(before, played), slide(before, best)]
  const top = largestFirst(before.tiles)[0]!.value
  for (const fact of FACTS) {
    const reason = fact({ played, before, worse, better, top, labels })
    if (reason) return reason
  }
}

/** Why a move was worse than the best. Where no plain fact tells them apart, it is the solver's rating. */
export function reasonFor(before: Game, mistake: Mistake, labels: SolverStrings): Reason {
  const text = labels.ratedLower(mistake.played, percent(mistake.loss))
  return factAgainst(before, mistake, labels) ?? { text, played: [], best: [] }
}
