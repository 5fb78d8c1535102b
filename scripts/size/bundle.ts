import { gzipSync } from 'node:zlib'
import * as esbuild from 'esbuild'
import { build, type Rolldown } from 'vite'
import { inRoot } from '../root'

/** One file of a host's production build. */
export interface BuiltFile {
  /** `lazy` is a chunk that is imported on demand. */
  kind: 'script' | 'styles' | 'worker' | 'lazy'
  gzipped: number
  code: string
}

/** Builds a host's module against the built packages, with default settings and without React. */
export type Bundler = (source: string) => Promise<BuiltFile[]>

const HOST = inRoot('host.js')

export const gzipped = (code: string): number => gzipSync(code, { level: 9 }).length

const builtFile = (kind: BuiltFile['kind'], code: string): BuiltFile => ({
  kind,
  code,
  gzipped: gzipped(code),
})

export const withVite: Bundler = async (source) => {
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
        external: /^(react(-dom)?|framer-motion)($|\/)/,
        preserveEntrySignatures: 'allow-extension',
      },
    },
  })) as Rolldown.RolldownOutput
  return output.map((file) =>
    file.type === 'asset'
      ? builtFile(file.fileName.endsWith('.css') ? 'styles' : 'worker', String(file.source))
      : builtFile(file.isDynamicEntry ? 'lazy' : 'script', file.code),
  )
}

const ESBUILD = {
  absWorkingDir: inRoot(),
  tsconfigRaw: {},
  bundle: true,
  minify: true,
  format: 'esm',
  external: ['react', 'react-dom', 'framer-motion'],
  outdir: 'out',
  write: false,
} satisfies esbuild.BuildOptions

/** The names of the components that a host's bundle holds. */
export async function componentsIn(source: string): Promise<string[]> {
  const stdin = { contents: source, resolveDir: inRoot() }
  const { outputFiles } = await esbuild.build({ ...ESBUILD, stdin, minify: false })
  // A name that two modules use gets a digit after it.
  const names = outputFiles[0]!.text.matchAll(/\bfunction ([A-Z][a-z]\w*?(?:2048)?)\$?\d*\(/g)
  return [...new Set(Array.from(names, ([, name]) => name!))].sort()
}

export const withEsbuild: Bundler = async (source) => {
  const { outputFiles } = await esbuild.build({
    ...ESBUILD,
    stdin: { contents: source, resolveDir: inRoot() },
    splitting: true,
    chunkNames: 'chunk/[name]-[hash]',
  })
  const files = outputFiles.map(({ path, text }) => {
    if (path.endsWith('.css')) return builtFile('styles', text)
    // Shared code is in files named "chunk". One that is imported on demand has its module's name.
    return builtFile(/chunk[\\/](?!chunk-)[^\\/]+$/.test(path) ? 'lazy' : 'script', text)
  })
  if (!files.some(({ code }) => code.includes('./worker.js'))) return files

  // esbuild does not follow a worker's address, so its hosts name the worker as an entry.
  const worker = await esbuild.build({ ...ESBUILD, entryPoints: ['packages/react/dist/worker.js'] })
  return [...files, builtFile('worker', worker.outputFiles[0]!.text)]
}
