import { asciiScript, indent, literalLines } from './literal'
import { ruleOf } from './look'
import { propsOf } from './props'
import type { Settings } from './settings'

/** Text for HTML, in ASCII, so that it reads the same in a page of any charset. */
function escaped(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/[^\0-~]/gu, (character) => `&#${character.codePointAt(0)};`)
}

function attribute([prop, value]: [string, unknown]): string {
  const name = prop.replace(/[A-Z]/g, '-$&').toLowerCase()
  if (value === true) return name
  if (prop === 'powerUps') return `${name}='${JSON.stringify(value)}'`
  const text = typeof value === 'object' ? Object.values(value!).join('x') : String(value)
  return `${name}="${escaped(text).replaceAll('"', '&quot;')}"`
}

/** The HTML for the settings. `script` is the address of `board-2048.js`. */
export function htmlOf(settings: Settings, script: string): string {
  const { keys, labels, ...simple } = propsOf(settings)
  const scripted = (keys || labels) && { ...(keys && { keys }), ...(labels && { labels }) }
  const rule = ruleOf(settings)

  const attributes = Object.entries({
    ...((scripted || rule.length > 0) && { class: 'my-game' }),
    ...simple,
  }).map(attribute)
  const element =
    attributes.length > 1
      ? ['<board-2048', ...indent(attributes), '></board-2048>']
      : [`${['<board-2048', ...attributes].join(' ')}></board-2048>`]
  const assignment =
    scripted && literalLines("document.querySelector('.my-game').props = ", scripted, '')

  return [
    `<script ${attribute(['src', script])}></script>`,
    ...(rule.length ? ['<style>', ...indent(rule), '</style>'] : []),
    ...element,
    ...(assignment ? ['<script>', ...indent(assignment.map(asciiScript)), '</script>'] : []),
  ].join('\n')
}
