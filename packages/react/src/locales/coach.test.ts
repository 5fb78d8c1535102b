import { expect, test } from 'vitest'
import { expectSentences } from '../../test/sentences'

const files = Object.entries(import.meta.glob('./*/coach.ts', { eager: true, import: 'coach' }))

const calls = {
  speedChoice: [7001],
  reviewed: [7001, 7002],
  turningPoint: [7001, 'up', 'left'],
  accuracy: [7001],
  risksEnd: ['up', 7001],
  risksEndSoon: ['up', 7001],
  missesCorner: ['up', '7001'],
  leavesEdge: ['up', '7001'],
  forcesOut: ['up', '7001', 7002],
  loosensLine: ['up', '7001'],
  breaksChain: ['up', ['7001', '7002']],
  trapsTile: ['up', '7001'],
  missesPair: ['up', '7001', '7002'],
  leavesCorner: ['up', '7001'],
  partsPair: ['up', '7001', '7002'],
  ratedLower: ['up', 7001],
  crowds: ['up', 7001, 7002],
  findBetter: [7001, 'up'],
}

test.each(files)('%s puts every value in its sentence', (_, labels) => {
  expectSentences(labels, {
    calls,
    byDirection: ['hinted', 'goodTry', 'badTry', 'leavesNoPair'],
    others: ['grade'],
  })
  const grades = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'].map(labels.grade)
  expect(new Set(grades.filter(Boolean)).size).toBe(5)
})
