import { cpus } from 'node:os'
import { benchBoardText } from './board-text'
import { benchCodes } from './codes'
import { benchBrowser } from './browser'
import { benchContest } from './contest/run'
import { benchEngine } from './engine'
import { benchFirstVisit } from './site/first-visit'
import { benchStats } from './site/stats'

const SUITES: Record<string, () => void | Promise<void>> = {
  engine: benchEngine,
  browser: benchBrowser,
  codes: benchCodes,
  'board-text': benchBoardText,
  'first-visit': benchFirstVisit,
  stats: benchStats,
  contest: benchContest,
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES)
const unknown = names.find((name) => !Object.hasOwn(SUITES, name))
if (unknown) {
  console.error(
    `No benchmark is called "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`,
  )
  process.exit(2)
}

console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`)
for (const name of names) {
  console.log(name)
  await SUITES[name]!()
}
