import { existsSync, readdirSync } from 'node:fs'
import { PACKAGES } from '../packages'
import { inRoot } from '../root'
import { verdict } from '../verdicts'
import { brokenLinks } from './links'
import { readPage } from './page'
import { compileSamples } from './samples'

const readmes = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...PACKAGES.map((name) => `packages/${name}/README.md`),
]
const docs = readdirSync(inRoot('docs'), { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.md'),
)

const pages = new Map(
  [...readmes, ...docs.map((name) => `docs/${name}`)].flatMap((name) => {
    if (existsSync(inRoot(name))) return [[name, readPage(inRoot(name))]]
    verdict(false, `${name} is missing`)
    return []
  }),
)
const typeErrors = compileSamples([...pages.values()])

for (const [name, page] of pages) {
  const faults = [...typeErrors(page), ...brokenLinks(page)]
  const summary = `${name} (samples: ${page.samples.length}, links: ${page.links.length})`
  const details = faults.map(({ line, text }) => `${name}:${line}: ${text}`)
  verdict(!faults.length, [summary, ...details].join('\n'))
}
