import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inRoot } from './root'
import { run } from './run'

/** The folders of `packages/` that are published. */
export const PACKAGES = ['core', 'react', 'element', 'server'] as const

export interface Manifest {
  name: string
  version: string
  main?: string
  types?: string
  typesVersions?: unknown
  exports: Record<string, string | { default: string }>
  dependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
  peerDependenciesMeta?: unknown
}

/** The package.json of a folder of the checkout. */
export function manifestOf(...folder: string[]): Manifest {
  return JSON.parse(readFileSync(inRoot(...folder, 'package.json'), 'utf8')) as Manifest
}

/** Packs a package, as it was last built, into `destination`. Returns the tarball's path. */
export function pack(folder: (typeof PACKAGES)[number], destination: string): string {
  const flags = ['--json', '--ignore-scripts', '--pack-destination', destination]
  const output = run(inRoot('packages', folder), 'npm', 'pack', ...flags)
  const [packed] = Object.values(JSON.parse(output) as Record<string, { filename: string }>)
  return join(destination, packed!.filename)
}
