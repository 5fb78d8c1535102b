import { titleOf } from '../made/made-game'
import { indent, literalLines } from './literal'
import { frameOf, ruleOf } from './look'
import { partsOf, propsOf, type PartName } from './props'
import { isMade, type Embedded, type Settings } from './settings'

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

/** The parts that the main entry lacks. */
const OWN_ENTRIES: Partial<Record<PartName, string>> = {
  HintButton: '@2048/react/solver',
  ShareButton: '@2048/react/share',
}

/** The React component for the settings. */
export function componentOf(settings: Embedded): string {
  const { locale, tiles, made } = settings
  const { tileSet, ...props } = propsOf(settings)
  const isOwnSet = isMade(tiles)
  const frame = frameOf(settings)
  const styled = !!cssOf(settings)
  const parts = partsOf(settings)

  const board = element(
    'Board2048',
    [
      ...Object.entries(props).flatMap(attribute),
      ...(tileSet ? [`tileSet={${isOwnSet ? 'TILES' : tiles}}`] : []),
      ...(locale === 'en' ? [] : [`locale={${locale}}`]),
      ...(styled ? ['className="my-game"'] : []),
    ],
    parts.flatMap((name) =>
      element(name, name === 'ShareButton' && made ? attribute(['title', titleOf(made)]) : [], []),
    ),
  )
  const tree = frame ? element('div', attribute(['style', frame]), board) : board
  const body = tree.length > 1 ? ['return (', ...indent(tree), ')'] : [`return ${tree[0]}`]

  return [
    // A locale holds functions, which a Server Component cannot pass on.
    ...(locale === 'en' ? [] : ["'use client'", '']),
    ...importOf(['Board2048', ...parts.filter((name) => !OWN_ENTRIES[name]).sort()], '@2048/react'),
    ...(locale === 'en' ? [] : importOf([locale], '@2048/react/locales')),
    ...parts.flatMap((name) => (OWN_ENTRIES[name] ? importOf([name], OWN_ENTRIES[name]) : [])),
    ...(tileSet && !isOwnSet ? importOf([tiles], '@2048/react/tile-sets') : []),
    "import '@2048/react/styles.css'",
    ...(styled ? ["import './my-game.css'"] : []),
    ...(tileSet && isOwnSet ? ['', ...literalLines('const TILES = ', tileSet, '')] : []),
    '',
    'export function MyGame() {',
    ...indent(body),
    '}',
  ].join('\n')
}
