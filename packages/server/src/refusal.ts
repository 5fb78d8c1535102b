import type { RefusalCode, Refused } from '@2048/core/internal'

/** The HTTP status of each way in which a request is turned down. */
export const STATUSES = {
  'invalid-request': 400,
  'invalid-name': 400,
  'invalid-field': 400,
  'invalid-turns': 400,
  'sign-in': 401,
  unrecognised: 401,
  'not-organiser': 403,
  'other-origin': 403,
  'not-allowed': 403,
  blocked: 403,
  'not-joining': 403,
  'not-open': 403,
  closed: 403,
  'no-tries': 403,
  'not-found': 404,
  'name-taken': 409,
  diverged: 409,
  'round-over': 409,
  'round-under-way': 409,
  'other-rules': 409,
  'too-large': 413,
  'not-json': 415,
  'too-many-requests': 429,
  'server-fault': 500,
  unavailable: 503,
  'outdated-page': 503,
} as const satisfies Record<RefusalCode, number>

/** An error whose code, message and details may be shown to a player. Its cause may not. */
export class Refusal extends Error {
  override name = 'Refusal'

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: Omit<Refused, 'code' | 'message'> = {},
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

/** For a fault of the database. */
export const unavailable = (cause: unknown): Refusal =>
  new Refusal('unavailable', 'The scores cannot be reached just now.', {}, { cause })
