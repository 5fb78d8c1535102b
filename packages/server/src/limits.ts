// docs/reference/contest-server.md states each of these. Those that a page must know are in the protocol.

export const MAX_BODY_BYTES = 64 * 1024
/** A round is over at this many turns. */
export const MAX_TURNS = 100_000
export const USUAL_PAGE = 20
export const MAX_PAGE = 100
export const MAX_FIELDS = 10
export const MAX_LABEL_LENGTH = 500
/** Each process reads all their boards several times a second. */
export const MAX_LIVE_PLAYERS = 1000

/** How long after its end a round still takes turns, which may have been on their way. */
export const GRACE_MS = 5000
export const COUNTDOWN_MS = 5000

/** So many in each stretch of so many seconds. Each server process counts for itself. */
export const RATES = {
  player: { points: 200, duration: 10 },
  strangersAtAnAddress: { points: 1500, duration: 10 },
  guestsAtAnAddress: { points: 1000, duration: 600 },
  /** An address can be made up where no proxy vouches for it, so the sum is limited too. */
  guests: { points: 20_000, duration: 600 },
  wrongKeysAtAnAddress: { points: 10, duration: 60 },
}
