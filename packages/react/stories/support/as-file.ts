import * as main from '@2048/react'
import * as locales from '@2048/react/locales'
import * as solver from '@2048/react/solver'

const ENTRIES = {
  '@2048/react': main,
  '@2048/react/locales': locales,
  '@2048/react/solver': solver,
}

/** Storybook prints each item of a list on a line of its own. */
const joinLists = (jsx: string): string =>
  jsx.replace(/\[\s[\w\s,']+\]/g, (list) => list.replace(/\s/g, '').replaceAll(',', ', '))

/** A story's JSX as a file to paste, with its imports. A whole file is left as it is. */
export function asFile(jsx: string): string {
  if (!jsx.startsWith('<')) return jsx
  const used = Array.from(jsx.matchAll(/(?:<|locale=\{)(\w+)/g), ([, name]) => name)
  const imports = Object.entries(ENTRIES).flatMap(([entry, exports]) => {
    const names = Object.keys(exports).filter((name) => used.includes(name))
    return names.length ? [`import { ${names.sort().join(', ')} } from '${entry}'`] : []
  })
  const tree = jsx.includes('\n') ? `(\n${joinLists(jsx).replace(/^/gm, '    ')}\n  )` : jsx
  return [
    ...imports,
    "import '@2048/react/styles.css'",
    '',
    'export function Example() {',
    `  return ${tree}`,
    '}',
  ].join('\n')
}
