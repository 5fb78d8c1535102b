import { deepStrictEqual } from 'node:assert'
import { isAscii } from 'node:buffer'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { manifestOf, pack, PACKAGES, type Manifest } from '../packages'
import { inRoot } from '../root'
import { run } from '../run'
import { verdict } from '../verdicts'

const OFFER = [
  'version',
  'main',
  'types',
  'typesVersions',
  'exports',
  'dependencies',
  'peerDependencies',
  'peerDependenciesMeta',
] as const

function attempt(name: string, work: () => unknown): void {
  try {
    work()
    verdict(true, name)
  } catch (error) {
    verdict(false, `${name}\n${(error as Error).message}`)
  }
}

const tool = (...args: string[]): string => run(inRoot(), 'npx', '--no', '--', ...args)

const scratch = mkdtempSync(join(tmpdir(), '2048-packs-'))
for (const folder of PACKAGES) {
  const tarball = pack(folder, scratch)
  attempt(`@2048/${folder}: publint`, () => tool('publint', tarball, '--strict'))
  // Only the two that a host's Jest loads have a CommonJS build.
  const profile = ['core', 'react'].includes(folder) ? 'strict' : 'esm-only'
  attempt(`@2048/${folder}: attw`, () => tool('attw', tarball, '--profile', profile))
}
rmSync(scratch, { recursive: true })

for (const folder of PACKAGES) {
  const dist = inRoot('packages', folder, 'dist')
  const files = readdirSync(dist, { recursive: true, encoding: 'utf8' })
  const scripts = files.filter((name) => /\.c?js$/.test(name))
  const strays = scripts.filter((name) => !isAscii(readFileSync(join(dist, name))))
  const finding = `@2048/${folder}: all ${scripts.length} scripts are ASCII`
  verdict(scripts.length > 0 && !strays.length, [finding, ...strays].join('\n'))
}

for (const module of ['preserve', 'nodenext']) {
  attempt(`A strict host type-checks every entry, with "module": "${module}"`, () =>
    tool('tsc', '-p', 'scripts/packaging/strict-host', '--module', module),
  )
}

attempt('The root package, which a git URL installs, offers what @2048/react does', () => {
  const offer = (manifest: Manifest): unknown[] =>
    OFFER.map((field) => JSON.stringify(manifest[field]).replaceAll('./packages/react/', './'))
  deepStrictEqual(offer(manifestOf()), offer(manifestOf('packages/react')))
})
