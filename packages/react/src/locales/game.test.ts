import { expect, test } from 'vitest'
import { expectSentences } from '../../test/sentences'

const files = Object.entries(import.meta.glob('./*/game.ts', { eager: true, import: 'game' }))

const calls = {
  otherCopy: ['7001', 7003],
  tile: [7001],
  row: [7001, ['7002']],
  scoreIs: [7001],
  shortcut: ['7001', ['7002']],
  tileAt: ['7001', 7002, 7003],
  cellsLeft: [7003],
  movesLeftIs: [7003],
  secondsLeftIs: [7003],
  charges: [7003],
  earnedBy: ['7001'],
  earned: ['7001'],
  pickToSwapWith: ['7001'],
  swapped: ['7001', '7002'],
  removed: ['7001'],
  topTile: ['7001'],
}

const summary = (merged) => ({
  direction: 'left',
  merged,
  spawned: { value: 7001, row: 7001, column: 7002 },
  score: 7004,
  name: String,
})

test.each(files)('%s puts every value in its sentence', (_, labels) => {
  expectSentences(labels, { calls, byDirection: ['direction', 'blocked'], others: ['moved'] })
  for (const merged of [[], [7005], [8, 8, 7005, 8, 8]]) {
    const numbers = labels.moved(summary(merged)).match(/700\d/g).sort().join(' ')
    expect(numbers).toBe(`7001 7002 7003 7004${merged.length ? ' 7005' : ''}`)
  }
})
