import { useMemo, useState } from 'react'
import { replaceHash, useHash } from '../site/use-hash'
import { hashOf, readHash } from './address'
import type { Settings } from './settings'

export interface SettingsState {
  settings: Settings
  /** The settings that the address gave a value that the form does not offer. */
  refused: string[]
  /** Shows a change that is still being dragged. Browsers limit how often an address may change. */
  preview(changes: Partial<Settings>): void
  set(changes: Partial<Settings>): void
}

/** The settings, which live in the page's address. */
export function useSettings(): SettingsState {
  const hash = useHash() ?? ''
  const { settings, refused } = useMemo(() => readHash(hash), [hash])
  const [dragged, setDragged] = useState<Partial<Settings>>({})
  return {
    settings: { ...settings, ...dragged },
    refused,
    preview: setDragged,
    set(changes) {
      replaceHash(hashOf({ ...settings, ...dragged, ...changes }))
      setDragged({})
    },
  }
}
