import type { Locale } from '@2048/react'
import { useEffect, useSyncExternalStore } from 'react'
import { findLanguage, followLanguages } from './languages'

/** How long after the page has loaded a script that it adds itself may take to arrive. */
const PATIENCE_MS = 1000

/** Warns once the page has had its chance to load a language's script, unless the result is called. */
function warnOfMissing(lang: string): () => void {
  const message = `@2048/element: locale="${lang}" needs the script board-2048.${lang}.js, so the game is in English.`
  let timer: ReturnType<typeof setTimeout> | undefined
  const wait = (): void => {
    timer = setTimeout(() => console.warn(message), PATIENCE_MS)
  }
  if (document.readyState === 'complete') wait()
  else addEventListener('load', wait)
  return () => {
    removeEventListener('load', wait)
    clearTimeout(timer)
  }
}

/** The locale that the host gave, or the one for its tag once that is loaded. `de-AT` gets `de`. */
export function useLocale(given: Locale | string | undefined): Locale | undefined {
  const lang = typeof given === 'string' ? given.toLowerCase().split(/[-_]/)[0]! : ''
  const loaded = useSyncExternalStore(followLanguages, () => findLanguage(lang))
  const isMissing = !!lang && lang !== 'en' && !loaded
  useEffect(() => (isMissing ? warnOfMissing(lang) : undefined), [isMissing, lang])
  return typeof given === 'string' ? loaded : given
}
