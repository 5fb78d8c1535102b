// Packs the built packages into release/. It publishes nothing, so every run is a dry run.
import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { relative } from 'node:path'
import { parseArgs } from 'node:util'
import { manifestOf, pack, PACKAGES } from '../packages'
import { inRoot } from '../root'
import { verdict } from '../verdicts'

const { tag } = parseArgs({ options: { tag: { type: 'string' } } }).values
const { version } = manifestOf()

for (const folder of PACKAGES) {
  const own = manifestOf('packages', folder)
  verdict(own.version === version, `${own.name} is ${own.version}, and the release is ${version}`)
}
const [, newest] = /^## (.*)/m.exec(readFileSync(inRoot('CHANGELOG.md'), 'utf8')) ?? []
verdict(newest === version, `The changelog's newest version is ${newest}`)
if (tag) verdict(tag === `v${version}`, `The tag is ${tag}`)

const destination = inRoot('release')
rmSync(destination, { recursive: true, force: true })
if (!process.exitCode) {
  mkdirSync(destination)
  for (const folder of PACKAGES) console.log(relative(inRoot(), pack(folder, destination)))
}
