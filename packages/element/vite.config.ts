import { readFileSync } from 'node:fs'
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite'
import { asciiScripts } from '../../scripts/ascii-scripts.ts'
import { sourceAliases } from '../../scripts/source-aliases.ts'

const LOCALES = readFileSync(new URL('../react/src/locales/index.ts', import.meta.url), 'utf8')
const LANGUAGES = LOCALES.match(/(?<=export \{ )\w+/g)!
const LANGUAGE_ENTRY = /board-2048\.(\w+)\.js$/

/** Writes the source of each language's script, which differ only in the language. */
const languageEntries: Plugin = {
  name: 'language-entries',
  resolveId: { filter: { id: LANGUAGE_ENTRY }, handler: (id) => id },
  load: {
    filter: { id: LANGUAGE_ENTRY },
    handler: (id) => `
      import { ${LANGUAGE_ENTRY.exec(id)![1]} as locale } from '@2048/react/locales'
      import { addLanguage } from '/src/languages.ts'
      addLanguage(locale)`,
  },
}

/** One self-contained file. A classic script with no import or export loads as a module too. */
const script = (entry: string, fileName: string): EnvironmentOptions => ({
  consumer: 'client',
  build: { lib: { entry, formats: ['iife'], name: 'Board2048', fileName: () => fileName } },
})

const board = script('src/index.ts', 'board-2048.js')

export default defineConfig({
  logLevel: 'warn',
  plugins: [languageEntries, asciiScripts],
  resolve: {
    alias: [
      ...sourceAliases,
      { find: /^react(-dom)?$/, replacement: 'preact/compat' },
      { find: 'react/jsx-runtime', replacement: 'preact/jsx-runtime' },
    ],
  },
  oxc: { jsx: { development: false } },
  define: { 'process.env.NODE_ENV': '"production"' },
  // With this, `vite build` builds each environment below in turn.
  builder: { sharedConfigBuild: true },
  environments: {
    client: {
      build: {
        ...board.build,
        license: { fileName: 'THIRD-PARTY-LICENSES.md' },
        rolldownOptions: {
          output: {
            postBanner: '/*! @2048/element, with Preact and zustand. MIT licence. */',
          },
        },
      },
    },
    contest: script('src/contest.tsx', 'contest-2048.js'),
    organiser: script('src/organiser.tsx', 'contest-organiser.js'),
    ...Object.fromEntries(
      LANGUAGES.map((lang) => {
        const name = `board-2048.${lang}.js`
        return [lang, script(name, name)]
      }),
    ),
  },
  build: {
    // The browsers that the styles need, so that light-dark() is left as it is written.
    target: ['chrome123', 'firefox128', 'safari17.5'],
    emptyOutDir: false,
    rolldownOptions: { checks: { moduleLevelDirective: false, bundlerTimings: false } },
  },
})
