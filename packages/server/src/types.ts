import type { GameOptions } from '@2048/core'

/** Someone whom the host has signed in. */
export interface Player {
  /** Never shown to any player. */
  id: string | number
  /** Shown on the leaderboard. */
  name: string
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
  /** No turn is accepted from this on. */
  closes?: Date
  /** The path that the handler is mounted at, as its requests have it. Default `/`. */
  basePath?: string
  /** The host's sign-in: who sent the request, or `null` for a stranger. Left out, guests type a name. */
  player?: (request: Request) => Player | null | Promise<Player | null>
}

/** A player's best round, as the organiser sees it. */
export interface Score {
  /** From 1. Among equal scores, the one that was reached first is ahead. */
  rank: number
  /** The host's id for the player, or one made up for a guest. `remove` takes it. */
  playerId: string
  name: string
  score: number
  topTile: number
  /** Slides and power-ups. */
  moves: number
  /** From the deal to the last turn that was accepted, by the server's clock. */
  seconds: number
  movesPerSecond: number
  /** The game code. That of a round under way holds its seed, so keep it from other players. */
  code: string
}

/** A running contest. No route offers `scores` or `remove`. */
export interface Contest {
  /** Answers a player's request. It needs no `this`, and never rejects. */
  fetch: (request: Request) => Promise<Response>
  /** Each player's best round, from the first place down. */
  scores: () => AsyncIterable<Score>
  /** Deletes a player's name and rounds. Resolves to whether there were any. */
  remove: (playerId: string | number) => Promise<boolean>
  /** Lets go of the database. */
  close: () => Promise<void>
}
