import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible'
import { RATES } from './limits'
import { Refusal } from './refusal'

export interface Limiter {
  /** Counts one more for the key, and refuses if that is too many. */
  count(key: string): Promise<void>
  /** Takes back one that was counted. */
  forgive(key: string): Promise<void>
}

export function createLimiter(rate: keyof typeof RATES, message: string): Limiter {
  const counts = new RateLimiterMemory(RATES[rate])
  return {
    async count(key) {
      await counts.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
        const retryAfter = Math.ceil(msBeforeNext / 1000)
        throw new Refusal('too-many-requests', message, { retryAfter })
      })
    },
    async forgive(key) {
      await counts.reward(key)
    },
  }
}
