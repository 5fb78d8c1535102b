import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import { inRoot } from './scripts/root.ts'
import { sourceAliases } from './scripts/source-aliases.ts'

const SEEDS = 'packages/core/test/seed-properties.ts'

/** The tests of what React 18 does in its own way: effects, hydration, batching and refs. */
const DIFFERS_ON_REACT_18 = 'version,hydration,controlled,use-game-2048,Board2048,buttons'

const components: TestProjectInlineConfiguration['test'] = {
  environment: 'jsdom',
  setupFiles: [SEEDS, 'packages/react/test/setup.ts'],
}

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 60_000,
    // The default keeps a core free, which on two cores is half of them.
    maxWorkers: '100%',
    // Files share a process, since loading React and jsdom for each takes as long as their tests.
    isolate: false,
    // From version 25 Node has a `localStorage` that stores nothing, and it would hide jsdom's.
    execArgv: 'localStorage' in globalThis ? ['--no-experimental-webstorage'] : [],
    // React 18 says this of a server render under jsdom. The installed tests render in bare Node.
    onConsoleLog: (log) => !log.startsWith('Warning: useLayoutEffect does nothing on the server'),
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['packages/{core,element}/src/**/*.test.ts', '{bench,scripts}/**/*.test.ts'],
          setupFiles: [SEEDS],
        },
      },
      {
        extends: true,
        test: {
          name: 'programs',
          include: ['{packages/server,apps/*}/src/**/*.test.ts'],
          setupFiles: [SEEDS],
          // Their helpers set up a database or a browser for each file that imports them.
          isolate: true,
        },
      },
      {
        extends: true,
        test: {
          ...components,
          name: 'react',
          include: ['packages/react/src/**/*.test.{ts,tsx}'],
          env: { REACT_MAJOR: '19' },
        },
      },
      {
        extends: true,
        resolve: {
          alias: [
            {
              find: /^react(-dom)?(?=$|\/)/,
              replacement: inRoot('scripts/react-18/node_modules/$&'),
            },
            // An alias reaches a library's imports only if it is an ES module, and inlined.
            {
              find: /^@testing-library\/react$/,
              replacement: '$&/dist/@testing-library/react.esm.js',
            },
          ],
        },
        test: {
          ...components,
          name: 'react-18',
          include: [`packages/react/src/**/{${DIFFERS_ON_REACT_18}}.test.tsx`],
          env: { REACT_MAJOR: '18' },
          server: { deps: { inline: [/@testing-library\/react/, /@radix-ui/, /zustand/] } },
        },
      },
    ],
  },
})
