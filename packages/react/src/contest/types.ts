import type { Game, GameOptions } from '@2048/core'

/** A contest as its server describes it. What it does not have, such as a time limit, is `null`. */
export interface ContestInfo {
  rules: GameOptions
  /** In seconds. */
  timeLimit: number | null
  tries: number | null
  /** An ISO date and time. */
  opens: string | null
  closes: string | null
  /** `null` for someone whom the server does not know. */
  me: {
    name: string
    triesLeft: number | null
    best: number | null
    rank: number | null
    round: { id: string; code: string; secondsLeft: number | null } | null
  } | null
  /** Set for a stranger who must sign in to play. */
  signIn?: true
}

/** The fields of `ContestApi` that are not functions. */
export interface ContestState {
  /** `null` until the server has answered. */
  info: ContestInfo | null
  /** By the server's clock. */
  period: 'upcoming' | 'open' | 'closed'
  /** Whether a round has been asked for and has not come yet. */
  starting: boolean
  /** The round under way, or the one that has just ended. Give it to `Game2048` as its `game`. */
  game: Game | null
  /** Whole seconds of the round's time limit. `null` without one. */
  secondsLeft: number | null
  /** What the server counted, once it has said that the round is over. `rank` is that of the player's best. */
  result: { score: number; rank: number | null } | null
  /** How many turns the server has not accepted yet. */
  unsent: number
  /** Whether the server fails to answer. It is asked again until it does. */
  offline: boolean
  /** Whether turns are dropped, because too many are unsent while `offline`. */
  resting: boolean
  /** The server's latest refusal, such as `diverged` or `invalid-name`. */
  problem: { code: string; message: string } | null
}

/** What `useContest` returns. The functions keep their identity. Later releases may add members. */
export interface ContestApi extends ContestState {
  /** Spends a try, unless a round is under way. A new guest needs a `name`. */
  start: (name?: string) => void
  /** Takes the game's next position: give it to `Game2048` as its `onGameChange`. */
  play: (game: Game) => void
  /** Ends the round with the score that it has. */
  giveUp: () => void
}
