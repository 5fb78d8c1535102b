import type { GameOptions } from '@2048/core'
import type { Field, FieldValues } from '@2048/core/internal'

/** Someone whom the host has signed in. */
export interface Player {
  /** Never shown to any player. */
  id: string | number
  /** Shown on the leaderboard. */
  name: string
}

/** What `reward` is told about a round that is over. */
export interface RoundResult {
  /** Who played it. The `id` is the `playerId` of the export. */
  player: { id: string; name: string }
  /** The player's answers to the contest's `fields`. */
  fields: FieldValues
  /** The round's score, which may not be the player's best. */
  score: number
  /** The highest tile on the round's last board. */
  topTile: number
}

/** What a contest is, and where it is kept. */
export interface ContestOptions {
  /** Tells this contest from others in the same database. */
  id: string
  /** A SQLite file, or a `postgres://` address. Default `contest.db`. */
  database?: string
  /** How each round is dealt. The seed is the server's own. Default the classic game. */
  rules?: Omit<GameOptions, 'seed'>
  /** Seconds for a round, from its deal. Default none. */
  timeLimit?: number
  /** Rounds for each player. Default any number. */
  tries?: number
  /** No round is dealt before this. */
  opens?: Date
  /** No round is dealt from this on, and those under way end. */
  closes?: Date
  /** The path that the handler is mounted at, as its requests have it. Default `/`. */
  basePath?: string
  /** The host's sign-in: who sent the request, or `null` for a stranger. Left out, guests type a name. */
  player?: (request: Request) => Player | null | Promise<Player | null>
  /** Other sites whose pages may call the contest, such as `https://brand.example`. Default none. */
  origins?: readonly string[]
  /** Whether the organiser starts each round, with one deal for all. It needs a `timeLimit`. */
  live?: boolean
  /** Whether the request is the organiser's. Only `true` lets it in. Left out, they have no routes. */
  organiser?: (request: Request) => boolean | Promise<boolean>
  /** What each player is asked once, with their name. There can be 10 at most. Default none. */
  fields?: Record<string, Field>
  /**
   * Asked after each of a player's rounds, until it returns a text for that player to see. It may be
   * asked again after a throw or a crash, so key what it issues by `player.id`.
   */
  reward?: (result: RoundResult) => string | null | undefined | Promise<string | null | undefined>
}

/** A player's best round, as the organiser sees it. */
export interface Score {
  /** From 1. Among equal scores, the one that was reached first is ahead. */
  rank: number
  /** The host's id for the player, or one made up for a guest. `remove` takes it. */
  playerId: string
  /** The name on the leaderboard. */
  name: string
  /** The round's score. */
  score: number
  /** The highest tile on its last board. */
  topTile: number
  /** Slides and power-ups. */
  moves: number
  /** From the deal to the last turn that was accepted, by the server's clock. */
  seconds: number
  /** `moves` divided by `seconds`. */
  movesPerSecond: number
  /** The game code. It holds the seed, so it is `null` while the round's deal is being played. */
  code: string | null
  /** How many rounds the player has been dealt. */
  triesUsed: number
  /** When the round was dealt, as an ISO date and time. */
  playedAt: string
  /** The text that `reward` gave for the player. */
  reward: string | null
  /** The player's answers to the contest's `fields`. */
  fields: FieldValues
}

/** A running contest. */
export interface Contest {
  /** Answers a request. It needs no `this`, and never rejects. */
  fetch: (request: Request) => Promise<Response>
  /** Each player's best round, from the first place down, as they all stood at one moment. */
  scores: () => AsyncIterable<Score>
  /** Deletes a player's name, fields, reward and rounds. Resolves to whether there was such a player. */
  remove: (playerId: string | number) => Promise<boolean>
  /** Lets go of the database. A SQLite file is whole afterwards, and can be copied. */
  close: () => Promise<void>
}
