import { propsOf, variablesOf, type Settings } from './settings'

/** A JavaScript literal. `<` is escaped as well, so that it is safe inside a page's `<script>`. */
function literal(value: unknown): string {
  if (typeof value !== 'object' || !value) {
    return JSON.stringify(value).replace(
      /[<\u2028\u2029]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
  }
  const entries = Object.entries(value).map(([key, inner]) => `${key}: ${literal(inner)}`)
  return `{ ${entries.join(', ')} }`
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name
  // JSX decodes entities in a quoted attribute and has no escapes there, so only plain words go in.
  const isPlain = typeof value === 'string' && /^[\w.-]+( [\w.-]+)*$/.test(value)
  return isPlain ? `${name}="${value}"` : `${name}={${literal(value)}}`
}

/** The stylesheet for the settings; empty if they need none. */
export function cssOf(settings: Settings): string {
  const lines = Object.entries(variablesOf(settings)).map(([name, value]) => `  ${name}: ${value};`)
  return lines.length ? ['.my-game {', ...lines, '}'].join('\n') : ''
}

export function componentOf(settings: Settings): string {
  const { pad, hint } = settings
  const styled = !!cssOf(settings)
  const attributes = Object.entries({
    ...propsOf(settings),
    ...(styled && { className: 'my-game' }),
  }).map(attribute)
  const children = [hint && '  <HintButton />', pad && '  <DirectionPad />'].filter(
    (line) => line !== false,
  )

  const end = children.length ? '>' : '/>'
  const opening =
    attributes.length > 1
      ? ['<Board2048', ...attributes.map((text) => `  ${text}`), end]
      : [['<Board2048', ...attributes].join(' ') + (children.length ? end : ` ${end}`)]
  const element = children.length ? [...opening, ...children, '</Board2048>'] : opening
  const body =
    element.length > 1
      ? ['  return (', ...element.map((line) => `    ${line}`), '  )']
      : [`  return ${element[0]}`]

  return [
    `import { Board2048${pad ? ', DirectionPad' : ''} } from '@2048/react'`,
    ...(hint ? ["import { HintButton } from '@2048/react/solver'"] : []),
    "import '@2048/react/styles.css'",
    ...(styled ? ["import './my-game.css'"] : []),
    '',
    'export function MyGame() {',
    ...body,
    '}',
  ].join('\n')
}
