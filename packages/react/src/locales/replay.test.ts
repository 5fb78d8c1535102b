import { test } from 'vitest'
import { expectSentences } from '../../test/sentences'

const files = Object.entries(import.meta.glob('./*/replay.ts', { eager: true, import: 'replay' }))

test.each(files)('%s puts every value in its sentence', (_, labels) => {
  expectSentences(labels, { calls: { moveOf: ['7001', '7002'] } })
})
