import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { format, resolveConfig } from 'prettier'
import type { Weights } from '../../../packages/core/src/solver/weights'
import { RECIPES } from './recipes'
import { tune } from './tune'

function refuse(reason: string): never {
  console.error(
    `${reason}\nUsage: npm run tune:solver -- <${Object.keys(RECIPES).join('|')}> [--rounds N] [--seed TEXT] [--resume]`,
  )
  process.exit(2)
}

function readArguments(): { name: string; rounds?: string; seed?: string; resume?: boolean } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        rounds: { type: 'string' },
        seed: { type: 'string' },
        resume: { type: 'boolean' },
      },
    })
    return { name: positionals.join(' '), ...values }
  } catch (error) {
    return refuse((error as Error).message)
  }
}

const { name, ...changes } = readArguments()
if (!Object.hasOwn(RECIPES, name)) refuse(`There is no recipe for "${name}".`)
const recipe = RECIPES[name]!
const rounds = Number(changes.rounds ?? recipe.rounds)
if (!Number.isInteger(rounds) || rounds < 1) {
  refuse(`--rounds must be a whole number from 1, but is "${changes.rounds}".`)
}

const url = new URL(`../../../packages/core/src/solver/weights-${name}.ts`, import.meta.url)
const constant = `WEIGHTS_${name.toUpperCase()}`
const start: Weights = changes.resume ? (await import(url.href))[constant] : recipe.start

const weights = tune(
  { ...recipe, rounds, start, seed: changes.seed ?? recipe.seed },
  (round, score) => console.log(`round ${round} of ${rounds}: mean score ${score.toFixed(3)}`),
)

const filepath = fileURLToPath(url)
const source = `// Written by \`npm run tune:solver -- ${process.argv.slice(2).join(' ')}\`.
import type { Weights } from './weights'

export const ${constant}: Weights = ${JSON.stringify(weights, null, 2)}`
writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }))
console.log(`Wrote ${filepath}`)
