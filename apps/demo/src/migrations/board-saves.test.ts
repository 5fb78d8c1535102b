import { expect, test } from 'vitest'
import { openBrowser, openTab } from '../../test/browser'
import RELEASED from '../../test/released-storage.json'
import { streakOf } from '../daily/streak'
import { isListed } from '../games/counting'

// The fixture is the whole localStorage of a browser that played the first release for three days.

const summary = ({ mode, day, rows, columns, moves, over, aids }) =>
  [mode, day ?? `${rows}x${columns}`, moves, over ? 'over' : 'open', ...aids].join(' ')

test('every game of the first release comes in once, and nothing of it is changed', async () => {
  const tab = await openBrowser(RELEASED)
  const games = await tab.games()
  expect(games.map(summary)).toEqual([
    'classic 3x5 32 open autoplay',
    'position 4x4 30 open',
    'classic 4x4 40 open',
    'classic 4x4 30 open',
    'classic 4x4 141 over',
    'daily 2030-01-03 25 open',
    'daily 2030-01-02 152 over',
    'daily 2030-01-01 152 over',
  ])
  expect(streakOf(games, '2030-01-03')).toEqual({ current: 2, longest: 2 })
  expect(tab.bests.get()).toEqual({ 'classic 4x4': 1284, 'classic 3x5': 76, 'daily 4x4': 1508 })
  expect(localStorage).toMatchObject(RELEASED)
  expect(await (await openTab()).games()).toEqual(games)
})

test('a game that came in and was deleted stays deleted', async () => {
  const tab = await openBrowser(RELEASED)
  for (const { id } of await tab.games()) await tab.deleteGame(id)
  expect((await (await openTab()).games()).filter(isListed)).toEqual([])
})

test('two tabs that migrate at once double nothing', async () => {
  const tabs = [await openBrowser(RELEASED), await openTab()]
  const lists = await Promise.all(tabs.map((tab) => tab.games()))
  expect(lists.map((games) => games.length)).toEqual([8, 8])
})

test('a slot’s best goes to its own board, or to none', async () => {
  const slot = (target, rules) =>
    `g2048:${JSON.stringify(['classic', 4, target, 0.1, 2, 0, rules, null, null])}:best`
  const tab = await openBrowser({
    [slot(2584, { merge: 'fibonacci' })]: '{"version":1,"best":300}',
    [slot(2048, { walls: [{ row: 1, column: 1 }] })]: '{"version":1,"best":400}',
  })
  await tab.games()
  expect(tab.bests.get()).toEqual({ 'classic fibonacci': 300 })
})

test('a damaged entry costs no other', async () => {
  const recent = JSON.parse(RELEASED['site:recent:1'])
  const tab = await openBrowser({
    'site:recent:1': JSON.stringify([null, { mode: 'classic', code: '1z4' }, 7, ...recent]),
    'g2048:["classic",4,2048,0.1,2,0,null,null]:game': '{"version":1,"co',
    'g2048:["daily",': '[]',
  })
  expect(await tab.games()).toHaveLength(recent.length)
})
