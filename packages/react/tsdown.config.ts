import { writeFileSync } from 'node:fs'
import { bundle } from 'lightningcss'
import { defineConfig, type UserConfig } from 'tsdown'
import { asciiScripts } from '../../scripts/ascii-scripts.ts'
import { inlineDecoder } from '../core/inline-decoder.ts'

const entry = {
  index: 'src/index.ts',
  core: 'src/core.ts',
  locales: 'src/locales/index.ts',
  solver: 'src/solver/index.ts',
  contest: 'src/contest/index.ts',
  share: 'src/share/index.ts',
  'tile-sets': 'src/tile-sets/built-in.ts',
  headless: 'src/headless/index.ts',
  motion: 'src/motion/index.ts',
  replay: 'src/replay/index.ts',
  organiser: 'src/organiser/index.ts',
}

// tsconfig maps @2048/core to its source, so the engine ships inside and one install is enough.
// Without `eager`, each module that only the worker imports gets a whole compiler of its own.
const shared: UserConfig = { platform: 'neutral', dts: { eager: true } }

// Each layer is one file. Left alone, they are cut wherever two entries share a part,
// and a host's bundler may keep each piece's imports of React. The parts that `Board2048` does not
// use are a layer too, so that a host can load them later: webpack never splits a file.
const LAYERS = Object.entries({
  page: 'components/(?!as-child|SwipeArea|TileView)|input|speech|page|animation|labels|tile-sets/(?!built-in|TileLadder)',
  parts: 'components/(as-child|SwipeArea|TileView)|tile-sets/TileLadder',
  state: 'headless/(?!index)|controller|listen|use-before-paint|without-undefined',
}).map(([name, paths]) => ({
  name,
  test: (id: string) =>
    !id.endsWith('.d.ts') && new RegExp(`/react/src/(${paths})`).test(id.replaceAll('\\', '/')),
}))

function writeStyles(): void {
  writeFileSync('dist/styles.css', bundle({ filename: 'src/styles/index.css' }).code)
  // Jest cannot read CSS, so its `require` of the stylesheet gets this empty module.
  writeFileSync('dist/styles.cjs', 'module.exports = {}\n')
  // TypeScript 6 refuses a side-effect import that resolves to no declarations.
  for (const file of ['styles.d.ts', 'styles.d.cts']) writeFileSync(`dist/${file}`, 'export {}\n')
}

export default defineConfig([
  {
    ...shared,
    entry: { ...entry, worker: 'src/solver/worker.ts' },
    plugins: [
      asciiScripts,
      {
        name: 'point-at-the-built-worker',
        renderChunk: (code) => code.replace('"./worker.ts"', '"./worker.js"'),
      },
    ],
    outputOptions: {
      codeSplitting: { groups: LAYERS, includeDependenciesRecursively: false },
    },
    hooks: { 'build:done': writeStyles },
  },
  {
    ...shared,
    ...inlineDecoder,
    entry,
    format: 'cjs',
    plugins: [asciiScripts],
    // Bundlers and Node take the ES modules. This build is for test runners, where the solver has
    // no address to start a worker from, and searches on the main thread.
    define: { 'import.meta.url': 'undefined' },
  },
])
