/** A slot's best score, which a controlled game has too. */
export interface Best {
  readonly best: number
  /** The seeds of controlled games that may not set it, the oldest first. */
  readonly unrankedSeeds: readonly string[]
  /** When the slot was last played, in milliseconds since 1970. */
  readonly playedAt: number
}

const MAX_UNRANKED_SEEDS = 100

export const NO_BEST: Best = { best: 0, unrankedSeeds: [], playedAt: 0 }

export function mergeBests(ours: Best, theirs: Best): Best {
  const seeds = new Set([...theirs.unrankedSeeds, ...ours.unrankedSeeds])
  return {
    best: Math.max(ours.best, theirs.best),
    unrankedSeeds: [...seeds].slice(-MAX_UNRANKED_SEEDS),
    playedAt: Math.max(ours.playedAt, theirs.playedAt),
  }
}

export function lacksBest(stored: Best, ours: Best): boolean {
  return (
    stored.best < ours.best ||
    stored.playedAt < ours.playedAt ||
    ours.unrankedSeeds.some((seed) => !stored.unrankedSeeds.includes(seed))
  )
}
