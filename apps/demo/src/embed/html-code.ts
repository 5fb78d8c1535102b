import { asciiScript, indent, literalLines } from './literal'
import { ruleOf } from './look'
import { propsOf } from './props'
import type { Embedded, Settings } from './settings'

/** Text for HTML, in ASCII, so that it reads the same in a page of any charset. */
export function escaped(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/[^\0-~]/gu, (character) => `&#${character.codePointAt(0)};`)
}

const json = (value: unknown): string => escaped(JSON.stringify(value)).replaceAll("'", '&#39;')

function attribute([prop, value]: [string, unknown]): string[] {
  const name = prop.replace(/[A-Z]/g, '-$&').toLowerCase()
  if (value === undefined) return []
  if (value === true) return [name]
  if (Array.isArray(value)) {
    const items = value.map((item, index) => json(item) + (index < value.length - 1 ? ',' : ''))
    return [`${name}='[`, ...indent(items), "]'"]
  }
  if (typeof value !== 'object') {
    return [`${name}="${escaped(String(value)).replaceAll('"', '&quot;')}"`]
  }
  return [
    prop === 'size' ? `size="${Object.values(value!).join('x')}"` : `${name}='${json(value)}'`,
  ]
}

/** The lines of a `<board-2048>` with an attribute for each prop. */
export function elementOf(props: object): string[] {
  const attributes = Object.entries(props).flatMap(attribute)
  return attributes.length > 1
    ? ['<board-2048', ...indent(attributes), '></board-2048>']
    : [`${['<board-2048', ...attributes].join(' ')}></board-2048>`]
}

/** The names of the scripts that the HTML loads. */
export function scriptsOf({ locale }: Settings): string[] {
  return ['board-2048.js', ...(locale === 'en' ? [] : [`board-2048.${locale}.js`])]
}

/** The HTML for the settings. `folder` is the address that the scripts' names follow. */
export function htmlOf(settings: Embedded, folder: string): string {
  const { locale, ladder, share } = settings
  const { keys, labels, ...simple } = propsOf(settings)
  const scripted = (keys || labels) && { ...(keys && { keys }), ...(labels && { labels }) }
  const rule = ruleOf(settings)
  const assignment =
    scripted && literalLines("document.querySelector('.my-game').props = ", scripted, '')

  return [
    ...scriptsOf(settings).map((name) => `<script ${attribute(['src', folder + name])}></script>`),
    ...(rule.length ? ['<style>', ...indent(rule), '</style>'] : []),
    ...elementOf({
      ...((scripted || rule.length > 0) && { class: 'my-game' }),
      ...(locale !== 'en' && { locale }),
      ...(ladder && { ladder }),
      ...(share && { share }),
      ...simple,
    }),
    ...(assignment ? ['<script>', ...indent(assignment.map(asciiScript)), '</script>'] : []),
  ].join('\n')
}
