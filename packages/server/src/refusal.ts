/** The HTTP status of each way in which a request is turned down. */
export const STATUSES = {
  'invalid-request': 400,
  'invalid-name': 400,
  'invalid-code': 400,
  'sign-in': 401,
  'not-open': 403,
  closed: 403,
  'no-tries': 403,
  'not-found': 404,
  diverged: 409,
  'round-over': 409,
  'other-rules': 409,
  'too-large': 413,
  'not-json': 415,
  'too-many-requests': 429,
  unavailable: 503,
} as const

interface Details {
  /** The round's code as the server has it. */
  current?: string
  /** In seconds. */
  retryAfter?: number
  cause?: unknown
}

/** An error whose code and message may be shown to a player. Nothing was changed. */
export class Refusal extends Error {
  override name = 'Refusal'

  constructor(
    readonly code: keyof typeof STATUSES,
    message: string,
    readonly details: Details = {},
  ) {
    super(message, details)
  }
}
