import { indent, literalLines } from './literal'
import { frameOf, ruleOf } from './look'
import { partsOf, propsOf } from './props'
import type { Settings } from './settings'

function attribute([name, value]: [string, unknown]): string[] {
  if (value === true) return [name]
  // JSX decodes entities in a quoted attribute and has no escapes there, so only plain words go in.
  const isPlain = typeof value === 'string' && /^[\w.-]+( [\w.-]+)*$/.test(value)
  return isPlain ? [`${name}="${value}"`] : literalLines(`${name}={`, value, '}')
}

function element(tag: string, attributes: string[], children: string[]): string[] {
  const end = children.length ? '>' : '/>'
  const opening =
    attributes.length > 1
      ? [`<${tag}`, ...indent(attributes), end]
      : [[`<${tag}`, ...attributes].join(' ') + (children.length ? end : ` ${end}`)]
  return children.length ? [...opening, ...indent(children), `</${tag}>`] : opening
}

function importOf(names: string[], entry: string): string[] {
  return names.length > 3
    ? ['import {', ...indent(names.map((name) => `${name},`)), `} from '${entry}'`]
    : [`import { ${names.join(', ')} } from '${entry}'`]
}

/** The stylesheet for the settings; empty if they need none. */
export function cssOf(settings: Settings): string {
  return ruleOf(settings).join('\n')
}

/** The React component for the settings. */
export function componentOf(settings: Settings): string {
  const { hint, locale } = settings
  const frame = frameOf(settings)
  const styled = !!cssOf(settings)
  const parts = partsOf(settings)

  const board = element(
    'Board2048',
    [
      ...Object.entries(propsOf(settings)).flatMap(attribute),
      ...(locale === 'en' ? [] : [`locale={${locale}}`]),
      ...(styled ? ['className="my-game"'] : []),
    ],
    parts.map((name) => `<${name} />`),
  )
  const tree = frame ? element('div', attribute(['style', frame]), board) : board
  const body = tree.length > 1 ? ['return (', ...indent(tree), ')'] : [`return ${tree[0]}`]

  return [
    // A locale holds functions, which a Server Component cannot pass on.
    ...(locale === 'en' ? [] : ["'use client'", '']),
    ...importOf(
      ['Board2048', ...parts.filter((name) => name !== 'HintButton').sort()],
      '@2048/react',
    ),
    ...(locale === 'en' ? [] : importOf([locale], '@2048/react/locales')),
    ...(hint ? importOf(['HintButton'], '@2048/react/solver') : []),
    "import '@2048/react/styles.css'",
    ...(styled ? ["import './my-game.css'"] : []),
    '',
    'export function MyGame() {',
    ...indent(body),
    '}',
  ].join('\n')
}
