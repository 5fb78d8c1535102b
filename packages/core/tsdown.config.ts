import { defineConfig } from 'tsdown'
import { asciiScripts } from '../../ascii-scripts.ts'

export default defineConfig({
  entry: ['src/index.ts', 'src/grid/index.ts', 'src/solver/index.ts'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  unbundle: true,
  dts: true,
  plugins: [asciiScripts],
})
