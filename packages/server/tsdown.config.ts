import { defineConfig } from 'tsdown'
import { asciiScripts } from '../../scripts/ascii-scripts.ts'

// tsconfig maps @2048/core to its source, so the engine ships inside and one install is enough.
export default defineConfig({
  entry: { index: 'src/index.ts', command: 'src/command/main.ts' },
  fixedExtension: false,
  plugins: [asciiScripts],
  // The command's pages load these.
  copy: [
    '../element/dist/contest-2048.js',
    '../element/dist/contest-organiser.js',
    '../element/dist/board-2048.*.js',
  ],
  dts: { eager: true },
})
