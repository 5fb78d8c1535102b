/** Escapes all that is not ASCII, for a script in a page of any charset. */
export function asciiScript(code: string): string {
  return code.replace(/[^\0-~]/g, unicodeEscape)
}

const unicodeEscape = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`

/** A JavaScript literal. `<` is escaped as well, so that it is safe inside a page's `<script>`. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (typeof value === 'object' && value) return `{ ${entriesOf(value).join(', ')} }`
  return JSON.stringify(value).replace(/[<\u2028\u2029]/g, unicodeEscape)
}

const entriesOf = (object: object): string[] =>
  Object.entries(object).map(([key, inner]) => `${key}: ${literal(inner)}`)

export const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

/** A literal between two pieces of code. An object or array of objects gets a line for each entry. */
export function literalLines(before: string, value: unknown, after: string): string[] {
  const isNested =
    typeof value === 'object' && Object.values(value!).some((inner) => typeof inner === 'object')
  if (!isNested) return [before + literal(value) + after]
  if (Array.isArray(value)) {
    return [`${before}[`, ...indent(value.map((item) => `${literal(item)},`)), `]${after}`]
  }
  const entries = Object.entries(value!).flatMap(([key, inner]) =>
    literalLines(`${key}: `, inner, ','),
  )
  return [`${before}{`, ...indent(entries), `}${after}`]
}
