import { openDB } from 'idb'
import { JSDOM } from 'jsdom'
import { beforeEach, expect, test, vi } from 'vitest'
import { fixture, newBrowser, openMaker } from '../../test/maker'
import { storageKeyOf } from '../made/made-game'
import { readCode } from '../make/link'

vi.stubGlobal('DOMParser', new JSDOM().window.DOMParser)
beforeEach(newBrowser)

const { record, link } = JSON.parse(fixture('made-v1.json'))
const progress = JSON.parse(fixture('made-v1-progress.json'))

/** The texts that are saved for a game, in the order of their keys. */
const savesOf = (game) =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(`g2048:["${storageKeyOf(game)}",`))
    .map((key) => localStorage.getItem(key))

/** Opens the maker in a browser in which version 1 has stored these records. */
async function upgrade(...records) {
  const database = await openDB('2048-made', 1, {
    upgrade: (empty) => empty.createObjectStore('games', { keyPath: 'id' }),
  })
  for (const record of records) await database.put('games', record)
  database.close()
  const tab = await openMaker()
  await tab.sync()
  return tab
}

test('stored games that shared their progress each get it, and a damaged one stays stored', async () => {
  Object.assign(localStorage, progress)
  const damaged = { ...record, id: 'damaged', game: null }
  const tab = await upgrade(record, { ...record, id: 'twin' }, damaged)
  const games = tab.keptGames().games.map(({ game }) => game)
  expect(games).toMatchObject([record.id, 'twin'].map((id) => ({ ...record.game, id })))
  for (const game of games) expect(savesOf(game)).toEqual(Object.values(progress))
  expect(await (await openDB('2048-made')).get('games', 'damaged')).toEqual(damaged)
})

test.each([
  ['', { name: '' }, 'made My 2048 Tile 1'],
  [' Farm ', { name: '🐔 Hen' }, 'made Farm Hen'],
  ['Farm', { name: '🐔Hen' }, 'made Farm 🐔Hen'],
  ['Farm', { ...record.game.faces[1], name: '🐔 Hen' }, 'made Farm 🐔 Hen'],
])('the progress of the title "%s" and its last face is found (%#)', async (title, face, key) => {
  localStorage.setItem(`g2048:["${key}",4,2048,0.1,2,0,null,null]:game`, 'saved')
  await upgrade({ ...record, game: { ...record.game, title, faces: [face] } })
  expect(savesOf(record)).toEqual(['saved'])
})

test('a link gets its progress once, and is the same game each time', () => {
  Object.assign(localStorage, progress)
  const game = readCode(link.code)
  expect(savesOf(game)).toEqual(Object.values(progress))
  for (const key of Object.keys(progress)) localStorage.setItem(key, 'older')
  expect(readCode(link.code).id).toBe(game.id)
  expect(savesOf(game)).toEqual(Object.values(progress))
})

test('the file of a stored game opens as that game', async () => {
  const tab = await upgrade(record)
  expect(await tab.openFile(new File([fixture('made-v1.html')], 'a.html'))).toEqual({
    id: record.id,
  })
  expect(tab.keptGames().games).toHaveLength(1)
})

test('a stored game of version 2 opens', async () => {
  const { record } = JSON.parse(fixture('made-v2.json'))
  const tab = await upgrade()
  await (await openDB('2048-made')).put('games', record)
  await tab.sync()
  expect(tab.keptGames().games).toEqual([record])
})
