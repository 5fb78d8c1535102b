import { Board2048, Clock, MovesLeft, PowerUps } from '@2048/react'
import * as locales from '@2048/react/locales'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { button, mount, PAIR, part, spoken } from '../../test/mount'

const { ar, de, ru } = locales

const summary = (merged) => ({
  direction: 'left',
  merged,
  spawned: { value: 7001, row: 7001, column: 7002 },
  score: 7004,
  name: String,
})

/** For each label that is a function: its arguments, each of which must show in the text. */
const CALLS = {
  opensAt: ['7001'],
  closesAt: ['7001'],
  unsent: [7003],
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
  speedChoice: [7001],
  reviewed: [7001, 7002],
  turningPoint: [7001, 'up', 'left'],
  accuracy: [7001],
  risksEnd: ['up', 7001],
  leavesCorner: ['up', '7001'],
  partsPair: ['up', '7001', '7002'],
  ratedLower: ['up', 7001],
  crowds: ['up', 7001, 7002],
  findBetter: [7001, 'up'],
}
const BY_DIRECTION = ['direction', 'blocked', 'hinted', 'goodTry', 'badTry']

test('there are twelve', () => {
  expect(Object.keys(locales).sort().join(' ')).toBe('ar de es fr hi it ja ko pt ru tr zh')
})

describe.each(Object.entries(locales))('%s', (lang, { labels, formatNumber, ...locale }) => {
  test('puts every value in its sentence', () => {
    const functions = Object.keys(labels).filter((key) => typeof labels[key] === 'function')
    expect(functions.sort()).toEqual(
      [...Object.keys(CALLS), ...BY_DIRECTION, 'moved', 'grade'].sort(),
    )
    for (const [key, values] of Object.entries(CALLS)) {
      const text = labels[key](...values)
      expect(text).not.toMatch(/undefined|#/)
      for (const value of values.flat().filter(Number)) expect(text, key).toContain(value)
    }
    for (const key of BY_DIRECTION) {
      expect(new Set(['up', 'down', 'left', 'right'].map((way) => labels[key](way))).size).toBe(4)
    }
    const grades = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'].map(labels.grade)
    expect(new Set(grades.filter(Boolean)).size).toBe(5)
    for (const merged of [[], [7005], [8, 8, 7005, 8, 8]]) {
      const numbers = labels.moved(summary(merged)).match(/700\d/g).sort().join(' ')
      expect(numbers).toBe(`7001 7002 7003 7004${merged.length ? ' 7005' : ''}`)
    }
  })

  test('groups digits as its language does', () => {
    const intl = new Intl.NumberFormat(lang, { numberingSystem: 'latn' })
    // Runtimes disagree on whether four digits are grouped, and on the kind of space.
    const plain = (text) => text.replace(/\s/g, ' ')
    for (const value of [0, 512, 20_480, 131_072, 3_932_156]) {
      expect(plain(formatNumber(value))).toBe(plain(intl.format(value)))
    }
    expect(locale).toEqual({ lang, dir: lang === 'ar' ? 'rtl' : 'ltr' })
  })
})

test('plurals follow each language', () => {
  expect([1, 2].map(de.labels.movesLeftIs)).toEqual(['Noch 1 Zug.', 'Noch 2 Züge.'])
  expect([1, 3, 5, 21].map(ru.labels.movesLeftIs)).toEqual([
    'Ещё 1 ход.',
    'Ещё 3 хода.',
    'Ещё 5 ходов.',
    'Ещё 21 ход.',
  ])
  expect([1, 2, 5, 11].map(ar.labels.movesLeftIs)).toEqual([
    'بقيت حركة واحدة.',
    'بقيت حركتان.',
    'بقيت 5 حركات.',
    'بقيت 11 حركة.',
  ])
})

test('a locale sets the words, the numbers and the language, and labels win over it', () => {
  const labels = { newGame: 'Neu' }
  const view = mount({ locale: de, labels, startGrid: PAIR, startScore: 20_000 })
  view.call('move', 'left')
  expect(part('score')).toHaveTextContent('20.008')
  expect(spoken()).toMatch(/^Zug nach links\. Verschmolzen zu 8\./)
  expect([button('Neu'), button('Rückgängig')]).toEqual([part('restart'), part('undo')])
  view.update({ locale: ar, startGrid: PAIR, startScore: 20_000 })
  expect(part('root')).toMatchObject({ lang: 'ar', dir: 'rtl' })
  expect(view.game.moveCount).toBe(1)
})

test.each(Object.entries(locales))('%s hydrates its server’s HTML', (_, locale) => {
  const rules = { seed: 1, startScore: 12_345, moveLimit: 2000, powerUps: { swap: 1 } }
  const children = [Clock, MovesLeft, PowerUps].map((Part, key) => <Part key={key} />)
  const container = document.body.appendChild(document.createElement('div'))
  const Host = () => (
    <Board2048 locale={locale} {...rules}>
      {children}
    </Board2048>
  )
  container.innerHTML = renderToString(<Host />)
  const errors = vi.spyOn(console, 'error')
  mount({}, { Host, container, hydrate: true, onRecoverableError: errors })
  expect(part('score').textContent).toBe(locale.formatNumber(12_345))
  expect(errors).not.toHaveBeenCalled()
})
