import { defineConfig, type UserConfig } from 'tsdown'
import { asciiScripts } from '../../scripts/ascii-scripts.ts'
import { inlineDecoder } from './inline-decoder.ts'

const shared: UserConfig = {
  entry: ['src/index.ts', 'src/grid/index.ts', 'src/solver/index.ts'],
  platform: 'neutral',
  dts: true,
  plugins: [asciiScripts],
}

export default defineConfig([
  { ...shared, unbundle: true },
  { ...shared, ...inlineDecoder, format: 'cjs' },
])
