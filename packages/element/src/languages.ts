// The languages that a page has loaded. Each is a script of its own, which may run before or after
// the element's, so they meet on the global object.
import type { Locale } from '@2048/react'

const KEY = Symbol.for('@2048/element languages')
const ADDED = 'g2048:language'

function languages(): Map<string, Locale> {
  const shared = globalThis as { [KEY]?: Map<string, Locale> }
  return (shared[KEY] ??= new Map())
}

/** All that a language's script does. A server that imports it has nobody to tell. */
export function addLanguage(locale: Locale): void {
  languages().set(locale.lang, locale)
  globalThis.dispatchEvent?.(new Event(ADDED))
}

export function findLanguage(lang: string): Locale | undefined {
  return languages().get(lang)
}

/** Calls `listener` for each language that is added, until the result is called. */
export function followLanguages(listener: () => void): () => void {
  addEventListener(ADDED, listener)
  return () => removeEventListener(ADDED, listener)
}
