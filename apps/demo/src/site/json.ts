// Reading JSON that a browser has stored, or that a visitor brings.
import * as v from 'valibot'

/** Nothing, for text that is no JSON. */
export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '')
  } catch {
    return undefined
  }
}

/** One of `options`, or else the first. */
export function oneOf<const T extends string>(
  options: readonly T[],
): v.SchemaWithFallback<v.PicklistSchema<readonly T[], undefined>, T> {
  return v.fallback(v.picklist(options), options[0]!)
}

export function upTo(most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(0), v.maxValue(most))
}

/** The last moment, in milliseconds since 1970, whose year has four digits. */
export const LATEST_TIME: number = Date.UTC(9999)
