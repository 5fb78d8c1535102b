import type { Game } from '@2048/core'
import type { FieldValues, Info, Live, Refused } from '@2048/core/internal'

/** A contest as its server describes it. What it does not have, such as a time limit, is `null`. */
export type ContestInfo = Info

/** The fields of `ContestApi` that are not functions. */
export interface ContestState {
  /** The server's latest word, or `null` until it has answered. */
  info: ContestInfo | null
  /** By the server's clock. */
  period: 'upcoming' | 'open' | 'closed'
  /** Whether a round has been asked for and has not come yet. */
  starting: boolean
  /**
   * The round under way, or the one that has just ended. Give it to `Game2048` as its `game`. Its new
   * tiles are supplied by the server, so it has no code until the round is over.
   */
  game: Game | null
  /** Whole seconds until the round's time is up. Without a time limit, it is `null` until the contest's last hour. */
  secondsLeft: number | null
  /** The `secondsLeft` that a round would begin with now. Near the close it is less than the time limit. */
  roundSeconds: number | null
  /** Whole seconds until a live round starts, during its countdown. */
  countdown: number | null
  /** In a live contest that the player has joined: how many have, and the player's place and nearest rival in the latest round. */
  live: Pick<Live, 'players' | 'rank' | 'rival'> | null
  /** What the server counted, once it has said that the round is over. `rank` is the present rank of the player's best round. */
  result: { score: number; rank: number | null } | null
  /** How many turns the server has not accepted yet. */
  unsent: number
  /** Whether the server fails to answer. It is asked again until it does. */
  offline: boolean
  /** Whether the board has run out of supplied tiles, and takes no slide until the server answers. */
  resting: boolean
  /** Whether the browser stores nothing for this page, so that a reload would forget a new guest. */
  forgetful: boolean
  /** The server's latest refusal, such as `diverged` or `name-taken`. */
  problem: (Pick<Refused, 'message' | 'field'> & { code: string }) | null
}

/** What `useContest` returns. The functions keep their identity. Later releases may add members. */
export interface ContestApi extends ContestState {
  /**
   * Spends a try, unless a round is under way. In a live contest it joins, and each round then comes by
   * itself. A new guest needs a `name`, and a new player the contest's `fields`.
   */
  start: (name?: string, fields?: FieldValues) => void
  /** Takes the game's next position: give it to `Game2048` as its `onGameChange`. */
  play: (game: Game) => void
  /** Ends the round with the score that it has. */
  giveUp: () => void
  /** Changes a guest's name. It resolves to whether the server agreed. */
  rename: (name: string) => Promise<boolean>
  /** Frees the browser for another guest. It resolves to whether the server agreed. */
  leave: () => Promise<boolean>
}
