import { cpus } from 'node:os'
import { benchGrades } from './grades'
import { benchLadder } from './ladder'
import { benchLatency } from './latency'
import { playSuite } from './play-suite'
import { benchReasons } from './reasons'
import { SUITES } from './suites'

const CHECKS: Readonly<Record<string, () => void>> = {
  latency: benchLatency,
  grades: benchGrades,
  ladder: benchLadder,
  reasons: benchReasons,
}
const NAMES = [...Object.keys(CHECKS), ...Object.keys(SUITES)]

/** Reads `normal`, or `normal:10` for another number of games. */
function readRun(argument: string): { name: string; games?: number } {
  const [, name = '', games] = /^(\w+)(?::(\d+))?$/.exec(argument) ?? []
  if (!NAMES.includes(name) || Number(games) < 2) {
    console.error(
      `Cannot run "${argument}". Choose from ${NAMES.join(', ')}; "fast:20" plays 20 games (at least 2).`,
    )
    process.exit(2)
  }
  if (games && name in CHECKS) {
    console.error(`Cannot run "${argument}": ${name} takes no number of games.`)
    process.exit(2)
  }
  return { name, games: games ? Number(games) : undefined }
}

const runs = (process.argv.length > 2 ? process.argv.slice(2) : NAMES).map(readRun)

console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`)
for (const { name, games } of runs) {
  const suite = SUITES[name]
  if (suite) {
    const count = games ?? suite.games
    console.log(`${name}: effort ${suite.effort}, ${count} games, with 95% intervals`)
    playSuite({ ...suite, games: count })
  } else {
    console.log(name)
    CHECKS[name]!()
  }
}
