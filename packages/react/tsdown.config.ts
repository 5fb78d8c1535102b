import { writeFileSync } from 'node:fs'
import { bundle } from 'lightningcss'
import { defineConfig } from 'tsdown'

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    core: 'src/core.ts',
    solver: 'src/solver/index.ts',
    worker: 'src/solver/worker.ts',
  },
  // tsconfig maps @2048/core to its source, so the engine ships inside and one install is enough.
  platform: 'neutral',
  dts: true,
  plugins: [
    {
      name: 'point-at-the-built-worker',
      renderChunk: (code) => code.replace('"./worker.ts"', '"./worker.js"'),
    },
  ],
  hooks: {
    'build:done': () => {
      writeFileSync('dist/styles.css', bundle({ filename: 'src/styles/index.css' }).code)
      // TypeScript 6 refuses a side-effect import that resolves to no declarations.
      writeFileSync('dist/styles.d.ts', 'export {}\n')
    },
  },
})
