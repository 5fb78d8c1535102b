// The oldest browsers that the packages and the site work in, and the lint rule that holds the
// stylesheets to them. eslint-plugin-compat holds the scripts.
import { createRequire } from 'node:module'

const { css } = createRequire(import.meta.url)('@mdn/browser-compat-data')

const OLDEST = { chrome: 123, firefox: 128, safari: 17.5 }

export const browserslist = Object.entries(OLDEST).map(([name, version]) => `${name} ${version}`)

/** A browser that skips one of these properties shows the page as well as it can. */
const OPTIONAL = ['forced-color-adjust', 'scrollbar-gutter']

/** MDN files some functions under a type, as `types.color.light-dark`. */
const FUNCTIONS = { ...css.types, ...css.types.color, ...css.types.image, ...css.types.gradient }

/** The first of the oldest browsers that lacks a feature, with or without a prefix. */
function lacking(feature) {
  if (!feature?.__compat) return
  return Object.entries(OLDEST).find(([name, oldest]) => {
    const ways = [feature.__compat.support[name]].flat().filter(({ flags }) => !flags)
    return !ways.some(
      ({ version_added: since }) => parseFloat(`${since}`.replace('≤', '')) <= oldest,
    )
  })
}

export const supportedCss = {
  meta: {
    messages: { tooNew: '{{browser}} lacks {{name}}. Put it under @supports, or do without.' },
  },
  create(context) {
    let guards = 0
    let property
    function check(node, name, feature) {
      const browser = !guards && lacking(feature)?.join(' ')
      if (browser) context.report({ node, messageId: 'tooNew', data: { browser, name } })
    }
    return {
      'Atrule[name=supports]': () => guards++,
      'Atrule[name=supports]:exit': () => guards--,
      Atrule: (node) => check(node, `@${node.name}`, css['at-rules'][node.name]),
      'PseudoClassSelector, PseudoElementSelector': (node) =>
        check(node, `:${node.name}`, css.selectors[node.name]),
      Declaration(node) {
        property = OPTIONAL.includes(node.property) ? undefined : css.properties[node.property]
        check(node, node.property, property)
      },
      'Declaration Identifier': (node) => check(node, node.name, property?.[node.name]),
      Function: (node) => check(node, `${node.name}()`, FUNCTIONS[node.name]),
      Dimension: (node) => check(node, node.unit, css.types.length[node.unit]),
      // The parser leaves a variable's value as text.
      Raw(node) {
        for (const [, name] of node.value.matchAll(/([\w-]+)\(/g))
          check(node, `${name}()`, FUNCTIONS[name])
      },
    }
  },
}
