import * as main from '@2048/react'
import * as contest from '@2048/react/contest'
import * as locales from '@2048/react/locales'
import * as motion from '@2048/react/motion'
import * as organiser from '@2048/react/organiser'
import * as replay from '@2048/react/replay'
import * as share from '@2048/react/share'
import * as solver from '@2048/react/solver'
import * as tileSets from '@2048/react/tile-sets'

const ENTRIES = {
  '@2048/react': main,
  '@2048/react/contest': contest,
  '@2048/react/locales': locales,
  '@2048/react/motion': motion,
  '@2048/react/organiser': organiser,
  '@2048/react/replay': replay,
  '@2048/react/share': share,
  '@2048/react/solver': solver,
  '@2048/react/tile-sets': tileSets,
}

/** An attribute's text, a list with each item on a line of its own, or any other line end. */
const PIECES = /(="[^"]*")|\[\n([^[\]{}]*)\]|\n/g

/** Indents the JSX and puts each list on one line. A reader's text stays as it was typed. */
function layOut(jsx: string): string {
  return jsx.replace(PIECES, (_, text?: string, items?: string) => {
    return text ?? (items ? `[${items.trim().replace(/\n */g, ' ')}]` : '\n    ')
  })
}

/** Storybook prints a built-in set face by face, where a host would name it. */
function nameTileSet(jsx: string, tileSet: unknown): string {
  const [name] = Object.entries(tileSets).find(([, set]) => set === tileSet) ?? []
  return name ? jsx.replace(/tileSet=\{\[.*?\]\}/s, `tileSet={${name}}`) : jsx
}

/** JSX reads `&amp;` as `&`, so an entity that a reader typed is escaped. Storybook escapes only `"`. */
function escapeEntities(jsx: string, value: unknown): string {
  if (typeof value !== 'string') return jsx
  const escaped = value.replace(/&(?=#?\w+;)/g, '&amp;')
  const asAttribute = (text: string): string => `="${text.replaceAll('"', '&quot;')}"`
  return jsx
    .replaceAll(asAttribute(value), () => asAttribute(escaped))
    .split('\n')
    .map((line) => (line.trim() === value ? line.replace(value, () => escaped) : line))
    .join('\n')
}

/** A story's JSX as a file to paste, with its imports. A whole file is left as it is. */
export function asFile(source: string, story?: { args: Record<string, unknown> }): string {
  if (!source.startsWith('<')) return source
  const args = story?.args ?? {}
  const values = [...new Set(Object.values(args))]
  const jsx = values.reduce(escapeEntities, nameTileSet(source, args.tileSet))
  const used = Array.from(jsx.matchAll(/(?:<|(?:locale|tileSet)=\{)(\w+)/g), ([, name]) => name)
  const imports = Object.entries(ENTRIES).flatMap(([entry, exports]) => {
    const names = Object.keys(exports).filter((name) => used.includes(name))
    return names.length ? [`import { ${names.sort().join(', ')} } from '${entry}'`] : []
  })
  const tree = jsx.includes('\n') ? `(\n    ${layOut(jsx)}\n  )` : jsx
  return [
    ...imports,
    "import '@2048/react/styles.css'",
    '',
    'export function Example() {',
    `  return ${tree}`,
    '}',
  ].join('\n')
}
