import { defineConfig } from 'tsdown'

export default defineConfig({
  entry: ['src/index.ts', 'src/grid/index.ts', 'src/solver/index.ts'],
  platform: 'neutral',
  unbundle: true,
  dts: true,
})
