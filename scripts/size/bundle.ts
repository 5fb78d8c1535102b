import { gzipSync } from 'node:zlib'
import { build, type Rolldown } from 'vite'
import { inRoot } from '../root'

/** One file of a host's production build. */
export interface BuiltFile {
  /** `fallback` is a chunk that is imported on demand. */
  kind: 'script' | 'styles' | 'worker' | 'fallback'
  gzipped: number
  /** The modules that left code in it. Vite does not list those of a worker. */
  modules: string[]
}

const HOST = inRoot('host.js')

function describe(file: Rolldown.OutputChunk | Rolldown.OutputAsset): BuiltFile {
  const gzipped = gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 }).length
  if (file.type === 'asset') {
    return { kind: file.fileName.endsWith('.css') ? 'styles' : 'worker', gzipped, modules: [] }
  }
  const modules = Object.entries(file.modules)
    .filter(([, { renderedLength }]) => renderedLength > 0)
    .map(([id]) => id.replaceAll('\\', '/'))
  return { kind: file.isDynamicEntry ? 'fallback' : 'script', gzipped, modules }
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
