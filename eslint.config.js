import css from '@eslint/css'
import js from '@eslint/js'
import compat from 'eslint-plugin-compat'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'
import { browserslist, supportedCss } from './scripts/browser-support.js'

const TESTS = ['**/*.test.*', '**/*.spec.*', '**/test/**', 'e2e/**']
const STORIES = ['**/stories/**']
const SHIPPED = '{packages/*,apps/demo}/src/**'

const rule = (regex, message) => ({ regex, message })
const outsideCore = rule('^[^.]', 'The engine imports nothing: no DOM, React or Node API.')
const solver = rule('(^|[/])solver([/]|$)', 'A main entry never imports a solver.')
const internals = rule(
  '^@2048[/][^/]+[/](src|dist)|(^|[/])(packages|core[/]src|react[/]src)[/]',
  "Use the package's public entries.",
)
const unpublished = rule(
  '^@2048[/]core([/]solver)?[/]internal$',
  'An app uses what any host could.',
)
const apps = rule('(^|[/])apps[/]|^@2048[/](demo|terminal)', 'Packages never import an app.')
const layers = (names) =>
  rule(`^[.].*[/](${names})([/]|$)`, `This layer lies below ${names.replaceAll('|', ', ')}.`)
const noReact = rule('^(react|react-dom|zustand)$', 'This layer runs without React.')
const noDom = rule('^react-dom|[.]css$', 'The headless layer runs where there is no DOM.')
const optional = rule(
  '^[.][.]?[/](motion|replay|share|contest|organiser)[/]',
  'The main entry never imports one that a host chooses.',
)
const framerMotion = rule(
  '^framer-motion',
  'Only an entry that a host chooses may need framer-motion.',
)
const onlyPublic = rule(
  '^[.][.][/](?!(index|core)$)|^@2048',
  'The motion entry uses only what any host could.',
)
const inReact = [internals, apps, solver, optional, framerMotion]

const ABOVE_PAGE = 'components|input|animation|speech'
const ABOVE_HEADLESS = `${ABOVE_PAGE}|page|labels|locales|tile-sets|styles`
const ABOVE_STORAGE = `${ABOVE_HEADLESS}|headless`
const ABOVE_CONTROLLER = `${ABOVE_STORAGE}|storage`
const PAGE_GLOBALS = ['window', 'document', 'localStorage', 'addEventListener', 'dispatchEvent']

/** Forbids imports in `files`, dynamic ones too. The last block that matches a file wins. */
const forbid = (files, ...patterns) => ({
  files: [files],
  ignores: [...TESTS, ...STORIES],
  rules: {
    'no-restricted-imports': ['error', { patterns }],
    'no-restricted-syntax': [
      'error',
      ...patterns.map(({ regex, message }) => ({
        selector: `ImportExpression[source.value=/${regex.replaceAll('[/]', '\\x2f').replaceAll('[^/]', '[^\\x2f]')}/]`,
        message,
      })),
    ],
  },
})

export default defineConfig(
  globalIgnores(['**/{dist,out,.next,.turbo,storybook-static,test-results}/', '**/next-env.d.ts']),
  {
    ignores: ['**/*.css'],
    extends: [js.configs.recommended, tseslint.configs.recommended],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
  {
    files: [`${SHIPPED}/*.{ts,tsx}`],
    ignores: TESTS,
    extends: [compat.configs['flat/recommended']],
    settings: { targets: browserslist, lintAllEsApis: true },
  },
  {
    files: [`${SHIPPED}/*.css`],
    language: 'css/css',
    plugins: { css, browsers: { rules: { 'supported-css': supportedCss } } },
    rules: { 'browsers/supported-css': 'error' },
  },
  { files: ['**/*.{ts,tsx}'], ignores: ['e2e/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: [...TESTS, ...STORIES],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },

  forbid('packages/core/src/**', outsideCore, solver),
  forbid('packages/core/src/formats/decode-text.ts', solver),
  forbid('packages/core/src/grid/**', outsideCore, layers('game|formats|solver')),
  forbid('packages/core/src/game/**', outsideCore, layers('formats|solver')),
  forbid('packages/core/src/solver/**', outsideCore, layers('formats')),
  forbid('packages/react/src/**', ...inReact),
  forbid('packages/react/src/{input,animation,speech}/**', ...inReact, layers('components')),
  forbid('packages/react/src/page/**', ...inReact, layers(ABOVE_PAGE)),
  forbid('packages/react/src/headless/**', ...inReact, noDom, layers(ABOVE_HEADLESS)),
  forbid('packages/react/src/controller/**', ...inReact, noReact, layers(ABOVE_CONTROLLER)),
  forbid('packages/react/src/storage/**', ...inReact, noReact, layers(ABOVE_STORAGE)),
  {
    files: ['packages/react/src/{controller,storage}/**'],
    ignores: [...TESTS, 'packages/react/src/storage/{local,pending}.ts'],
    rules: { 'no-restricted-globals': ['error', ...PAGE_GLOBALS] },
  },
  forbid('packages/react/src/solver/**', internals, apps, framerMotion),
  forbid('packages/react/src/{replay,share,contest}/**', internals, apps, solver, framerMotion),
  forbid('packages/react/src/organiser/**', internals, apps, solver),
  forbid('packages/react/src/motion/**', internals, apps, onlyPublic),
  forbid('packages/server/src/**', internals, apps, solver, rule('^(@2048[/])?react', 'No React.')),
  forbid('apps/**', internals, unpublished),
  forbid('apps/demo/src/embed/**', internals, unpublished, layers('make')),
  forbid('apps/demo/src/made/**', internals, unpublished, layers('make|embed')),
  forbid(
    'apps/terminal/**',
    internals,
    unpublished,
    rule('^(@2048[/])?react', 'Use @2048/core alone.'),
  ),
)
