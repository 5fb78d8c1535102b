/** How a prop is written as an attribute. Ranges are left to the game, which checks every prop. */
export interface Format {
  /** What the attribute takes, for the message. */
  takes: string
  /** `undefined` refuses the text. */
  read(text: string, attribute: string): unknown
  /** The text for an object or a boolean that is assigned to the property. Default JSON. */
  write?(value: unknown): string | undefined
}

/** An element's attributes, each under the name of its prop. */
export type Attributes = Record<string, Format>

export const TEXT: Format = { takes: 'text', read: (text) => text }

export const NUMBER: Format = {
  takes: 'a number',
  read: (text) => (text.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined),
}

export const SIZE: Format = {
  takes: 'a number, or rows and columns such as 3x5',
  read(text) {
    const [, rows, columns] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(text) ?? []
    if (columns) return { rows: Number(rows), columns: Number(columns) }
    return rows && Number(rows)
  },
  write(value) {
    const { rows, columns } = value as Record<string, unknown>
    return rows && columns ? `${rows}x${columns}` : undefined
  },
}

export const BOOLEAN: Format = {
  takes: 'empty, "true" or "false"',
  read(text, attribute) {
    const word = text.toLowerCase()
    if (word === 'false') return false
    return ['', 'true', attribute].includes(word) || undefined
  },
  write: (value) => (value === true ? '' : undefined),
}

export const LANGUAGE: Format = {
  takes: 'a language such as de (a Locale object goes in props)',
  read: (text) => (/^[\w\s-]*$/.test(text) ? text.trim() : undefined),
}

export const oneOf = (...words: string[]): Format => ({
  takes: `one of ${words.join(', ')}`,
  read: (text) => words.find((word) => word === text.toLowerCase()),
})

export const json = (example: string): Format => ({
  takes: `JSON, such as ${example}`,
  read(text) {
    try {
      return JSON.parse(text)
    } catch {
      return undefined
    }
  },
})

export const attributeOf = (prop: string): string => prop.replace(/[A-Z]/g, '-$&').toLowerCase()

/** `props`, with the element's attributes for those that it leaves out. A bad attribute throws. */
export function withAttributes<Props extends object>(
  element: Pick<Element, 'getAttribute'>,
  attributes: Attributes,
  props: object,
): Props {
  const all: Record<string, unknown> = { ...props }
  for (const [prop, { takes, read }] of Object.entries(attributes)) {
    const attribute = attributeOf(prop)
    const text = element.getAttribute(attribute)
    if (text === null || all[prop] !== undefined) continue
    all[prop] = read(text, attribute)
    if (all[prop] === undefined) {
      const shown = text.length > 80 ? `${text.slice(0, 80)}…` : text
      throw new Error(`${attribute} must be ${takes}, not "${shown}".`)
    }
  }
  return all as Props
}

/** The property that stands for an attribute. It holds nothing itself, and takes text or a value. */
export function reflecting(prop: string, { read, write }: Format): PropertyDescriptor {
  const attribute = attributeOf(prop)
  const textOf = (value: unknown): string =>
    typeof value === 'object' || typeof value === 'boolean'
      ? (write?.(value) ?? JSON.stringify(value))
      : String(value)
  return {
    configurable: true,
    enumerable: true,
    get(this: Element) {
      const text = this.getAttribute(attribute)
      return text === null ? undefined : read(text, attribute)
    },
    set(this: Element, value: unknown) {
      if (value === undefined || value === null) this.removeAttribute(attribute)
      else this.setAttribute(attribute, textOf(value))
    },
  }
}
