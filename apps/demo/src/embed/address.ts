import { useMemo, useState } from 'react'
import { replaceHash, useHash } from '../site/use-hash'
import { tidied, type BoardRules } from '../made/board-rules'
import {
  CHOICES,
  choicesOf,
  COLOUR_NAMES,
  DEFAULTS,
  isTiles,
  MAX_RADIUS,
  MAX_TEXT,
  withRule,
  type ColourName,
  type MenuName,
  type Settings,
} from './settings'

/** The settings that differ from the defaults, as what follows the `#` of an address. */
export function hashOf({ colours, walls, ...settings }: Settings): string {
  const usual = { ...withRule(DEFAULTS, settings.merge), merge: DEFAULTS.merge }
  const changed = Object.entries(settings).filter(
    ([name, value]) => value !== usual[name as keyof Settings],
  )
  const cells = walls.map(({ row, column }) => `${row}.${column}`).join('-')
  return new URLSearchParams([
    ...changed.map(([name, value]) => [name, String(value)]),
    ...(cells ? [['walls', cells]] : []),
    ...Object.entries(colours).map(([name, colour]) => [name, colour.slice(1)]),
  ]).toString()
}

/** As in `0.0-3.3`. */
function readWalls(text: string, board: BoardRules): BoardRules['walls'] | undefined {
  if (!/^\d\.\d(-\d\.\d)*$/.test(text)) return undefined
  const given = text.split('-').map(([row, , column]) => ({ row: +row!, column: +column! }))
  const walls = tidied({ ...board, walls: given })?.walls
  return walls?.length === given.length ? walls : undefined
}

/** `undefined` for what the form could not have set, with the settings read so far. */
function readValue(name: string, text: string, settings: Settings): unknown {
  if (Object.hasOwn(CHOICES, name)) {
    return choicesOf(settings.merge)[name as MenuName].find((choice) => String(choice) === text)
  }
  if (name === 'walls') return readWalls(text, settings)
  if (name === 'tiles') return isTiles(text) ? text : undefined
  if (name === 'radius') return /^\d+$/.test(text) && +text <= MAX_RADIUS ? +text : undefined
  const kind = typeof DEFAULTS[name as keyof Settings]
  if (kind === 'boolean') return [true, false].find((choice) => String(choice) === text)
  if (kind === 'string' && text.length <= MAX_TEXT && !/[\0\r\n]/.test(text)) return text
}

/** `refused` names the settings whose value in the address is none that the form offers. */
export function readHash(hash: string): { settings: Settings; refused: string[] } {
  const fields = new URLSearchParams(hash)
  // The rule says which tiles there are, so it is read first. Walls need the size, so they are last.
  const merge = CHOICES.merge.find((name) => name === fields.get('merge')) ?? DEFAULTS.merge
  const names = [...fields.keys()].sort((a, b) => Number(a === 'walls') - Number(b === 'walls'))
  const settings: Settings = { ...withRule(DEFAULTS, merge), colours: {} }
  const refused = new Set<string>()
  for (const name of names) {
    const text = fields.get(name)!
    if (COLOUR_NAMES.includes(name as ColourName)) {
      if (/^[\da-f]{6}$/i.test(text)) settings.colours[name as ColourName] = `#${text}`
      else refused.add(name)
    } else if (Object.hasOwn(DEFAULTS, name)) {
      const value = readValue(name, text, settings)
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
