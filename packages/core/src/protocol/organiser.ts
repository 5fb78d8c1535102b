// What a contest's server says to the big screen and to the organiser's page.
import type { FieldValues, Standing, Terms } from './player'

/** Carries the key that follows the `#` of the organiser's address. */
export const KEY_HEADER = 'x-g2048-key'

/** The answer to `GET /screen`, which anyone may ask for. */
export interface Screen extends Terms {
  /** How many have joined. */
  players: number
  /** The last 60 to join, the latest first. */
  joined: Pick<Standing, 'key' | 'name'>[]
  /** The first 20 of `liveRound` if there is one, and else of the leaderboard. Four have a `grid`. */
  standings: Standing[]
  /** The first 20 of the leaderboard, where each player's best round counts. */
  overall: Standing[]
}

/** The answer to `GET /organiser`, and to each of the organiser's changes. */
export interface Overview extends Terms {
  /** How many have joined and are not blocked. */
  players: number
  /** Whether the contest has a `reward`. */
  hasReward: boolean
}

/** A player as the organiser sees them. */
export interface Entrant {
  /** Names the player in the organiser's requests. */
  key: string
  /** The `playerId` of the export. */
  id: string
  /** Empty for a blocked player who has been removed. */
  name: string
  rank: number | null
  /** The score of the player's best round. */
  score: number | null
  topTile: number | null
  triesUsed: number
  blocked: boolean
  fields: FieldValues
  reward: string | null
}

/** The answer to `GET /organiser/players`. */
export interface EntrantPage {
  /** Those with a rank come first, by rank. */
  players: Entrant[]
  /** The `after` of the next page. */
  next: string | null
}

/** The answer to `GET /organiser/players/KEY`. */
export interface EntrantRounds {
  player: Entrant
  /** The player's last 100, the latest first. */
  rounds: {
    /** Which try it was, from 1. */
    number: number
    /** The number of the live round that it was part of. */
    liveRound: number | null
    score: number
    topTile: number
    moves: number
    /** From the deal to the last accepted turn. */
    seconds: number
    dealtAt: number
    /** Whether it is the player's round on the leaderboard. */
    best: boolean
    /** `null` while its deal is being played. */
    code: string | null
  }[]
}

/** The body of `POST /organiser/players/KEY`. What is left out stays as it is. */
export interface EntrantChange {
  name?: string
  blocked?: boolean
}

/** The body of `POST /organiser/terms`. What is left out stays as it is, and `null` removes a term. */
export interface TermsChange {
  tries?: number | null
  /** An ISO date and time with its zone, or `now`, which also removes a close that has passed. */
  opens?: string | null
  /** An ISO date and time with its zone, or `now`, which also removes an opening that is to come. */
  closes?: string | null
  joining?: boolean
}
