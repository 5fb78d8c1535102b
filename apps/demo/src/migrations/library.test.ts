// The files named aeb790f are what that release wrote, in a browser that played every mode.
import { readFileSync } from 'node:fs'
import { openDB } from 'idb'
import { expect, test } from 'vitest'
import BROWSER from '../../test/aeb790f-browser.json'
import { openBrowser, openTab } from '../../test/browser'
import { entry, played } from '../../test/games'
import STORED from '../../test/stored-v1.json'
import { findBoard } from '../games/boards'
import { verdictText } from '../games/challenge'
import { optionsOf } from '../games/modes'

const fixture = (name) => readFileSync(new URL(`../../test/${name}`, import.meta.url), 'utf8')
const latestFirst = (games) => games.toSorted((a, b) => b.playedAt - a.playedAt)
const withoutIds = (games) => games.map((game) => ({ ...game, id: undefined }))

/** A browser with a library of version 1, and a page of that release which has it open. */
async function openReleased({ games, swept, localStorage }) {
  const tab = await openBrowser(localStorage)
  const db = await openDB('2048-library', 1, {
    upgrade(db) {
      const store = db.createObjectStore('games', { keyPath: 'id' })
      for (const name of ['playedAt', 'day']) store.createIndex(name, name)
      for (const game of games) store.put(game)
      db.createObjectStore('meta').put(swept, 'swept')
    },
    blocking: () => db.close(),
  })
  return tab
}

async function expectWhole(tab) {
  expect(withoutIds(await tab.games())).toEqual(withoutIds(latestFirst(BROWSER.games)))
  expect(tab.bests.get()).toEqual(JSON.parse(BROWSER.localStorage['site:bests:1']))
  const results = (await tab.challenges()).map(({ sent, answers }) => [
    sent.mine ? 'sent' : 'received',
    ...answers.map((answer) => verdictText(sent, answer)),
  ])
  expect(results).toEqual([
    ['sent', 'It is a draw.'],
    ['received', 'You win by 104 points.'],
  ])
}

test('its library opens whole, and its challenges get their records', async () => {
  await expectWhole(await openReleased(BROWSER))
  expect(localStorage).toMatchObject(BROWSER.localStorage)
})

test('its export file opens whole, and adds nothing to its library', async () => {
  const file = fixture('aeb790f-export.json')
  const tab = await openBrowser()
  await tab.take(file)
  await expectWhole(tab)
  const upgraded = await openReleased(BROWSER)
  expect(await upgraded.take(file)).toMatchObject({ added: 0, updated: 0, challenges: 0 })
})

test('its settings are read as they were chosen', async () => {
  await openBrowser(BROWSER.localStorage)
  const { settings } = await import('../settings/settings')
  expect(settings.get()).toMatchObject({ theme: 'dark', palette: 'warm', speed: 'off', hjkl: true })
})

test('a page of it that outlasts the upgrade loses nothing of what it notes', async () => {
  await (await openReleased(BROWSER)).games()
  const note = { entry: entry(played('later', 9), { playedAt: 2e12 }), replaces: [] }
  localStorage.setItem(`site:pending:1:${note.entry.id}`, JSON.stringify(note))
  await expect(openDB('2048-library', 1)).rejects.toMatchObject({ name: 'VersionError' })
  expect((await (await openTab()).games())[0]).toEqual(note.entry)
})

test('a Best that is cleared does not come back from the board’s slot', async () => {
  const slot = 'g2048:["classic",5,2048,0.1,2,0,null,null]:best'
  const localStorage = { ...BROWSER.localStorage, [slot]: '{"version":1,"best":9000}' }
  const tab = await openReleased({ ...BROWSER, localStorage })
  const reached = tab.bestsOf(await tab.games())
  expect(tab.bests.get()['classic 5x5']).toBe(9000)
  tab.bests.set(reached)
  await tab.games()
  expect(tab.bests.get()).toMatchObject(reached)
})

test('a stored game that a power-up can still free is known for one', async () => {
  const stuck = played('a', Infinity, optionsOf('power-ups', findBoard('4x4')))
  const { rescuable, ...released } = entry(stuck, { mode: 'power-ups' })
  const tab = await openReleased({ games: [released], swept: [] })
  expect([rescuable, await tab.games()]).toEqual([true, [{ ...released, rescuable }]])
})

test('a library of version 1 opens with the note that localStorage held beside it', async () => {
  const tab = await openReleased(STORED)
  const [pending, ...games] = await tab.games()
  expect(games).toEqual(STORED.games)
  expect(pending).toMatchObject({ mode: 'classic', moves: 7 })
  expect(tab.bests.get()).toMatchObject({ 'classic 5x5': 20480 })
  expect(await tab.latestGames(2)).toEqual([pending, games[0]])
  expect(await tab.dailyGames()).toEqual(games.filter(({ day }) => day))
})
