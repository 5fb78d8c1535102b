import { gzipSync } from 'node:zlib'
import { build, type Rolldown } from 'vite'
import { inRoot } from '../root'

/** One file of a host's production build. */
export interface BuiltFile {
  /** `fallback` is a chunk that is imported on demand. */
  kind: 'script' | 'styles' | 'worker' | 'fallback'
  gzipped: number
  code: string
}

const HOST = inRoot('host.js')

function describe(file: Rolldown.OutputChunk | Rolldown.OutputAsset): BuiltFile {
  const code = String(file.type === 'chunk' ? file.code : file.source)
  const gzipped = gzipSync(code, { level: 9 }).length
  if (file.type === 'asset') {
    return { kind: file.fileName.endsWith('.css') ? 'styles' : 'worker', gzipped, code }
  }
  return { kind: file.isDynamicEntry ? 'fallback' : 'script', gzipped, code }
}

/** Builds a host's module against the built packages, with Vite's defaults and without React. */
export async function bundle(source: string): Promise<BuiltFile[]> {
  const { output } = (await build({
    root: inRoot(),
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'host',
        resolveId: (id) => (id === HOST ? id : null),
        load: (id) => (id === HOST ? source : null),
      },
    ],
    build: {
      write: false,
      rolldownOptions: {
        input: HOST,
        external: /^react(-dom)?($|\/)/,
        preserveEntrySignatures: 'allow-extension',
      },
    },
  })) as Rolldown.RolldownOutput
  return output.map(describe)
}
