import { defineConfig } from 'vite'
import { sourceAliases } from '../../source-aliases.ts'

export default defineConfig({
  logLevel: 'warn',
  resolve: {
    alias: [
      ...sourceAliases,
      { find: /^react(-dom)?$/, replacement: 'preact/compat' },
      { find: 'react/jsx-runtime', replacement: 'preact/jsx-runtime' },
    ],
  },
  oxc: { jsx: { development: false } },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    // The browsers that the styles need, so that light-dark() is left as it is written.
    target: ['chrome123', 'firefox120', 'safari17.5'],
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    // A classic script with no import or export loads as a module too.
    lib: {
      entry: 'src/index.ts',
      formats: ['iife'],
      name: 'Board2048',
      fileName: () => 'board-2048.js',
    },
    rolldownOptions: {
      checks: { moduleLevelDirective: false, bundlerTimings: false },
      output: {
        postBanner: '/*! @2048/element, with Preact, zustand, Motion and Radix. MIT licence. */',
      },
    },
  },
})
