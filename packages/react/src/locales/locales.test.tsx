import { Board2048, Clock, MovesLeft, PowerUps } from '@2048/react'
import * as locales from '@2048/react/locales'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { button, mount, PAIR, part, spoken } from '../../test/mount'

const { ar, de, ru } = locales

test('there are twelve', () => {
  expect(Object.keys(locales).sort().join(' ')).toBe('ar de es fr hi it ja ko pt ru tr zh')
})

describe.each(Object.entries(locales))('%s', (lang, { formatNumber, ...locale }) => {
  test('groups digits as its language does', () => {
    const intl = new Intl.NumberFormat(lang, { numberingSystem: 'latn' })
    // Runtimes disagree on whether four digits are grouped, and on the kind of space.
    const plain = (text) => text.replace(/\s/g, ' ')
    for (const value of [0, 512, 20_480, 131_072, 3_932_156]) {
      expect(plain(formatNumber(value))).toBe(plain(intl.format(value)))
    }
    expect(locale).toMatchObject({ lang, dir: lang === 'ar' ? 'rtl' : 'ltr' })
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
