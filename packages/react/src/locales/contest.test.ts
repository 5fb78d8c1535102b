import { test } from 'vitest'
import { expectSentences } from '../../test/sentences'

const files = Object.entries(import.meta.glob('./*/contest.ts', { eager: true, import: 'contest' }))

const calls = {
  opensAt: ['7001'],
  closesAt: ['7001'],
  unsent: [7003],
  playingAs: ['7001'],
  badField: ['7001'],
}

test.each(files)('%s puts every value in its sentence', (_, labels) => {
  expectSentences(labels, { calls })
})
