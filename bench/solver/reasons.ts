import { rewind } from '@2048/core'
import { reviewGame, turningPoints } from '@2048/core/solver'
import { resolveLabels } from '../../packages/react/src/labels'
import { solverLabels } from '../../packages/react/src/solver/labels'
import { factAgainst } from '../../packages/react/src/solver/reasons'
import { report } from '../measure'
import { PLAYERS } from './players'

const GAMES = 20
const MOST_BARE = 0.1
const BARE = 'only the rating'

/** A sentence without its direction and its numbers. */
const kindOf = (text: string): string =>
  text
    .replace(/^Moving \w+ /, '')
    .replace(/\d+(, \d+)*|no(?= empty)/g, 'N')
    .replace('cells', 'cell')

const share = (count: number, total: number): string =>
  `${count} of ${total}, ${((100 * count) / total).toFixed(1)}%`

/** Reviews seeded games, and counts the reasons that their listed mistakes get. */
export function benchReasons(): void {
  const labels = solverLabels(resolveLabels())
  const all: string[] = []
  const countOf = (kind: string, kinds: string[]): number =>
    kinds.filter((other) => other === kind).length

  for (const { name, rules, play } of PLAYERS) {
    const games = Array.from({ length: GAMES }, (_, index) => play(rules, `bench-${index + 1}`))
    const kinds = games.flatMap((game) =>
      turningPoints([...reviewGame(game)]).map((point) => {
        const fact = factAgainst(rewind(game, point.index), point, labels)
        return fact ? kindOf(fact.text) : BARE
      }),
    )
    report(name, `${BARE} for ${share(countOf(BARE, kinds), kinds.length)}`)
    all.push(...kinds)
  }

  const bare = countOf(BARE, all)
  const isMet = bare <= MOST_BARE * all.length
  report('all', `${BARE} for ${share(bare, all.length)}`, `at most ${100 * MOST_BARE}%`, isMet)
  for (const kind of [...new Set(all)].sort((a, b) => countOf(b, all) - countOf(a, all))) {
    console.log(`  ${String(countOf(kind, all)).padStart(4)}  ${kind}`)
  }
}
