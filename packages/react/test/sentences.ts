import { expect } from 'vitest'

type Topic = Record<string, string | ((...values: unknown[]) => string)>

interface Sentences {
  /** Labels with their arguments. Each argument that is a number, or spells one, must show in the text. */
  calls: Record<string, unknown[]>
  /** Labels whose one argument is a direction. */
  byDirection?: string[]
  /** Labels that the caller checks itself. */
  others?: string[]
}

/** Checks that the labels of one topic use their arguments, and that none that has any is left out. */
export function expectSentences(
  labels: Topic,
  { calls, byDirection = [], others = [] }: Sentences,
): void {
  const functions = Object.entries(labels).filter(([, label]) => typeof label === 'function')
  expect(functions.map(([key]) => key).sort()).toEqual(
    [...Object.keys(calls), ...byDirection, ...others].sort(),
  )
  const say = (key: string, ...values: unknown[]): string => {
    const label = labels[key]
    return typeof label === 'function' ? label(...values) : ''
  }
  for (const [key, values] of Object.entries(calls)) {
    const text = say(key, ...values)
    expect(text, key).not.toMatch(/undefined|#/)
    for (const value of values.flat().filter(Number)) expect(text, key).toContain(value)
  }
  for (const key of byDirection) {
    expect(new Set(['up', 'down', 'left', 'right'].map((way) => say(key, way))).size, key).toBe(4)
  }
}
