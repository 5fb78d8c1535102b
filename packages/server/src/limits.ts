// docs/reference/contest-server.md states each of these.

export const MAX_BODY_BYTES = 256 * 1024
/** A round is over at this many turns. */
export const MAX_TURNS = 100_000
/** In code points. */
export const MAX_NAME_LENGTH = 40
export const USUAL_PAGE = 20
export const MAX_PAGE = 100

/** How long after its time is up a round still takes turns, which may have been on their way. */
export const GRACE_SECONDS = 5

/** So many in each stretch of so many seconds. Each server process counts for itself. */
export const RATES = {
  player: { points: 200, duration: 10 },
  guestsAtAnAddress: { points: 1000, duration: 600 },
  /** An address can be made up where no proxy vouches for it, so the sum is limited too. */
  guests: { points: 20_000, duration: 600 },
}
