import { defineConfig } from 'tsdown'

// tsconfig maps @2048/core to its source, so the engine ships inside and one install is enough.
export default defineConfig({
  entry: { index: 'src/index.ts', command: 'src/command/main.ts' },
  fixedExtension: false,
  dts: { eager: true },
  copy: '../element/dist/contest-2048.js',
})
