import type { Game2048Props } from '@2048/react'

/** Reads an attribute's text. Ranges are left to the game, which checks every prop. */
interface Reader {
  /** What the attribute takes, for the message. */
  takes: string
  /** `undefined` refuses the text. */
  read(text: string, attribute: string): unknown
}

const TEXT: Reader = { takes: 'text', read: (text) => text }

const NUMBER: Reader = {
  takes: 'a number',
  read: (text) => (text.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined),
}

const SIZE: Reader = {
  takes: 'a number, or rows and columns such as 3x5',
  read(text) {
    const [, rows, columns] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(text) ?? []
    if (columns) return { rows: Number(rows), columns: Number(columns) }
    return rows && Number(rows)
  },
}

const BOOLEAN: Reader = {
  takes: 'empty, "true" or "false"',
  read(text, attribute) {
    const word = text.toLowerCase()
    if (word === 'false') return false
    return ['', 'true', attribute].includes(word) || undefined
  },
}

const oneOf = (...words: string[]): Reader => ({
  takes: `one of ${words.join(', ')}`,
  read: (text) => words.find((word) => word === text.toLowerCase()),
})

const json = (example: string): Reader => ({
  takes: `JSON, such as ${example}`,
  read(text) {
    try {
      return JSON.parse(text)
    } catch {
      return undefined
    }
  },
})

const READERS = {
  size: SIZE,
  seed: TEXT,
  target: NUMBER,
  fourChance: NUMBER,
  startTiles: NUMBER,
  startGrid: json('[[2, 0], [0, 4]]'),
  startScore: NUMBER,
  moveLimit: NUMBER,
  timeLimit: NUMBER,
  powerUps: json('{"swap": 2}'),
  storageKey: TEXT,
  best: NUMBER,
  keyboard: oneOf('focus', 'global', 'off'),
  theme: oneOf('auto', 'light', 'dark'),
  fit: oneOf('width', 'contain'),
  allowUndo: BOOLEAN,
  allowRestart: BOOLEAN,
  readOnly: BOOLEAN,
  autoFocus: BOOLEAN,
} satisfies { [Prop in keyof Game2048Props]?: Reader }

const attributeOf = (prop: string): string => prop.replace(/[A-Z]/g, '-$&').toLowerCase()

export const ATTRIBUTES: string[] = Object.keys(READERS).map(attributeOf)

/** `props`, with the element's attributes for those that it leaves out. A bad attribute throws. */
export function withAttributes(
  element: Pick<Element, 'getAttribute'>,
  props: Game2048Props,
): Game2048Props {
  const all: Record<string, unknown> = { ...props }
  for (const [prop, { takes, read }] of Object.entries(READERS)) {
    const attribute = attributeOf(prop)
    const text = element.getAttribute(attribute)
    if (text === null || all[prop] !== undefined) continue
    all[prop] = read(text, attribute)
    if (all[prop] === undefined) throw new Error(`${attribute} must be ${takes}, not "${text}".`)
  }
  return all
}
