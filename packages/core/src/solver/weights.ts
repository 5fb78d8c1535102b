/** The costs that differ between a line along an edge and an inner one. */
export interface LineWeights {
  /** A tile at neither end of the line, by its size. */
  readonly middle: number
  /** Two neighbouring tiles that would merge if the smaller were one rank higher, by the size of the smaller. */
  readonly link: number
  /** Two that are further apart, by the size of the smaller. */
  readonly gap: number
  /** A tile between two larger ones, and able to merge with neither. */
  readonly pit: number
  /** How far the line is from only rising or only falling: by its cells, and by its tiles alone. */
  readonly cellDisorder: number
  readonly tileDisorder: number
  /** All its rises and falls together. */
  readonly slope: number
}

/** What each feature of a line costs. `npm run tune:solver` finds these numbers by self-play. */
export interface Weights {
  /** Multiplies every cost. The smaller it is, the more the risk of losing counts. */
  readonly scale: number
  /** Each tile, whatever its value, so that empty cells are worth having. */
  readonly tile: number
  /** Each tile by its size, so that merging large tiles pays. A size is a power of the rank. */
  readonly bulk: number
  readonly bulkPower: number
  /** The power of the rank by which rises and falls are measured. */
  readonly disorderPower: number
  /** Taken off for two tiles that can merge, with nothing between them. */
  readonly merge: number
  /** Two neighbouring tiles that are more than one merge apart, and each rank between them. */
  readonly step: number
  readonly stepPerRank: number
  /** Each rank that a tile lies below the smaller of two larger neighbours. */
  readonly pitPerRank: number
  /** A full line with no merge. */
  readonly jam: number
  readonly edge: LineWeights
  readonly inner: LineWeights
}
