// The tables, as the latest migration leaves them. Times are in milliseconds since 1970.
import type { Kysely } from 'kysely'

/** SQLite has no booleans. */
export type Flag = 0 | 1

export interface ContestRow {
  id: string
  /** The rules that its rounds were dealt by, as JSON. It is empty while there are no rounds. */
  rules: string
  /** A `State`, as JSON. */
  state: string
}

export interface PlayerRow {
  contest: string
  id: string
  /** Random. It stands for the player where their id must not. */
  key: string
  name: string
  /** The name as it is compared and searched. */
  name_key: string
  /** 0 for a guest, or higher for a namesake from an earlier release. `null` may repeat any name. */
  namesake: number | null
  /** Whether the organiser chose the name, which the player then cannot change. */
  renamed: Flag
  /** `FieldValues`, as JSON. */
  fields: string
  joined_at: number
  /** The number of the player's last round. */
  tries_used: number
  blocked: Flag
  reward: string | null
  /** Until this time, some process is asking the host for the player's reward. */
  reward_lease: number
}

/** A guest who has played in a browser. The row stays when they leave, so that a block can follow. */
export interface BrowserRow {
  contest: string
  /** The hash of the browser's token, or of its cookie. */
  hash: string
  player: string
  /** 1 for the one guest who is there now, and `null` for those who have left. */
  present: 1 | null
}

/** One try of one player. */
export interface RoundRow {
  id: string
  contest: string
  player: string
  /** From 1. */
  number: number
  /** The number of its live round, or 0. */
  heat: number
  /** Rises with each change, so that of two racing changes only one is made. */
  revision: number
  /** The game up to some turn. It is rewritten seldom, since that takes longer as the game grows. */
  code: string
  /** The turns since that one. */
  turns: string
  /** The position as JSON. A round that ended in an earlier release has none. */
  game: string | null
  /** Whether it takes no more turns, whatever the time. */
  ended: Flag
  score: number
  top_tile: number
  moves: number
  dealt_at: number
  played_at: number
  /** Among equal scores the higher is ahead: minus the microsecond at which the score was reached. */
  precedence: number
  /** The score of the player's best earlier round, or -1. */
  to_beat: number
  /** Whether this is the player's round on the leaderboard. */
  best: Flag
  /** Whether the host's `reward` has answered for it. */
  reward_asked: Flag
}

export type Db = Kysely<{
  g2048_contests: ContestRow
  g2048_players: PlayerRow
  g2048_browsers: BrowserRow
  g2048_rounds: RoundRow
  /** The hashes of the command's keys to the organiser's page. */
  g2048_keys: { contest: string; hash: string }
}>
