import { readFileSync } from 'node:fs'
import { inRoot } from './root'

/** The folders of `packages/` that are published. */
export const PACKAGES = ['core', 'react'] as const

export interface Manifest {
  name: string
  version: string
  exports: Record<string, string | Record<string, string>>
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
}

/** The package.json of a folder of the checkout. */
export function manifestOf(...folder: string[]): Manifest {
  return JSON.parse(readFileSync(inRoot(...folder, 'package.json'), 'utf8')) as Manifest
}
