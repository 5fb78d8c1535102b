import { useMemo, useState } from 'react'
import { replaceHash, useHash } from '../site/use-hash'
import {
  CHOICES,
  COLOUR_NAMES,
  DEFAULTS,
  MAX_RADIUS,
  MAX_TEXT,
  type ColourName,
  type MenuName,
  type Settings,
} from './settings'

/** The settings that differ from the defaults, as what follows the `#` of an address. */
export function hashOf({ colours, ...settings }: Settings): string {
  const changed = Object.entries(settings).filter(
    ([name, value]) => value !== DEFAULTS[name as keyof Settings],
  )
  return new URLSearchParams([
    ...changed.map(([name, value]) => [name, String(value)]),
    ...Object.entries(colours).map(([name, colour]) => [name, colour.slice(1)]),
  ]).toString()
}

/** `undefined` for what the form could not have set. */
function readValue(name: string, text: string): unknown {
  if (Object.hasOwn(CHOICES, name)) {
    return CHOICES[name as MenuName].find((choice) => String(choice) === text)
  }
  if (name === 'radius') return /^\d+$/.test(text) && +text <= MAX_RADIUS ? +text : undefined
  const kind = typeof DEFAULTS[name as keyof Settings]
  if (kind === 'boolean') return [true, false].find((choice) => String(choice) === text)
  if (kind === 'string' && text.length <= MAX_TEXT && !/[\0\r\n]/.test(text)) return text
}

/** `refused` names the settings whose value in the address is none that the form offers. */
export function readHash(hash: string): { settings: Settings; refused: string[] } {
  const settings: Settings = { ...DEFAULTS, colours: {} }
  const refused = new Set<string>()
  for (const [name, text] of new URLSearchParams(hash)) {
    if (COLOUR_NAMES.includes(name as ColourName)) {
      if (/^[\da-f]{6}$/i.test(text)) settings.colours[name as ColourName] = `#${text}`
      else refused.add(name)
    } else if (Object.hasOwn(DEFAULTS, name)) {
      const value = readValue(name, text)
      if (value === undefined) refused.add(name)
      else Object.assign(settings, { [name]: value })
    }
  }
  return { settings, refused: [...refused] }
}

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
