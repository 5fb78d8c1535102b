// Turns the waiting changesets into the next version. Changesets would write a changelog for each
// package and leave the root alone, but the four share one, and the root stands in for @2048/react.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { manifestOf } from '../packages'
import { inRoot } from '../root'
import { run } from '../run'
import { withVersion, type Change } from './changelog'

const PLAN = 'node_modules/release-plan.json'
const changeset = (...args: string[]): string =>
  run(inRoot(), 'npx', '--no', '--', 'changeset', ...args)

changeset('status', '--output', PLAN)
const { changesets } = JSON.parse(readFileSync(inRoot(PLAN), 'utf8')) as { changesets: Change[] }
rmSync(inRoot(PLAN))
if (!changesets.length) {
  console.error('There is no changeset, so there is no new version. Add one with `npx changeset`.')
  process.exit(1)
}

changeset('version')
const { version } = manifestOf('packages/react')
run(inRoot(), 'npm', 'pkg', 'set', `version=${version}`)
run(inRoot(), 'npm', 'install', '--ignore-scripts')
const changelog = inRoot('CHANGELOG.md')
writeFileSync(changelog, withVersion(readFileSync(changelog, 'utf8'), version, changesets))
console.log(`The packages are now ${version}. Commit that, and tag the commit v${version}.`)
