import { defineConfig } from 'tsdown'

// The declarations alone, beside the script that Vite has built.
export default defineConfig({
  entry: { 'board-2048': 'src/types.ts' },
  platform: 'neutral',
  dts: { emitDtsOnly: true, eager: true },
  deps: { neverBundle: ['react'] },
  clean: false,
})
