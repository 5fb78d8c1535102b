import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { parseArgs } from 'node:util'
import { manifestOf, PACKAGES } from '../packages'
import { inRoot } from '../root'
import { verdict } from '../verdicts'
import { extract } from './extract'

const { update } = parseArgs({ options: { update: { type: 'boolean' } } }).values

function matches(report: string, pattern: RegExp): string[] {
  return [...report.matchAll(pattern)].map(([, found]) => found!)
}

/** The peer dependencies whose types an entry may use. Only the host of `motion` has framer-motion. */
const peersOf = (subpath: string): string[] =>
  subpath === './motion' ? ['react', 'framer-motion'] : ['react']

function faultsIn(report: string, peers: string[]): string[] {
  const undocumented = matches(report, /^\/\/ @public.*\(undocumented\)\n(.*)/gm)
  const foreign = matches(report, /(?:from |import\()['"](.+?)['"]/g).filter(
    (from) => !peers.includes(from),
  )
  return [
    ...undocumented.map((line) => `No doc comment: ${line}`),
    ...foreign.map(
      (from) => `A public type comes from ${from}, which a host of this entry may not have.`,
    ),
  ]
}

function differences(path: string, report: string): string[] {
  const { status, stdout, stderr } = spawnSync('git', ['diff', '--no-index', '--', path, '-'], {
    cwd: inRoot(),
    input: report,
    encoding: 'utf8',
  })
  if (status === 0) return []
  return [stdout + stderr, 'If this change is meant, run `npm run check:api -- --update`.']
}

for (const folder of PACKAGES) {
  const { name, exports } = manifestOf('packages', folder)
  for (const [subpath, target] of Object.entries(exports)) {
    if (typeof target === 'string' || !target.default.endsWith('.js')) continue
    // A script that is only loaded, such as a language's, shares the declarations of the main entry.
    if (subpath.endsWith('.js')) continue
    const declarations = inRoot('packages', folder, target.default.replace(/js$/, 'd.ts'))
    const { report, faults } = extract(inRoot('packages', folder), declarations)
    const path = `packages/${folder}/api/${subpath.slice(2) || 'index'}.api.md`
    if (update) {
      mkdirSync(inRoot(path, '..'), { recursive: true })
      writeFileSync(inRoot(path), report)
    }
    const all = [...faults, ...faultsIn(report, peersOf(subpath)), ...differences(path, report)]
    verdict(!all.length, [`${posix.join(name, subpath)}: ${path}`, ...all].join('\n'))
  }
}
