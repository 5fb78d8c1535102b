import fc from 'fast-check'
import { JSDOM } from 'jsdom'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { fixture, imageOf, newBrowser, openMaker } from '../../test/maker'
import { blankGame, isComplete, storageKeyOf } from '../made/made-game'
import { pageOf } from './game-file'

vi.stubGlobal('DOMParser', new JSDOM().window.DOMParser)
beforeEach(newBrowser)
afterEach(() => void vi.useRealTimers())

const DAY = 86_400_000
const fileOf = (game) => new File([pageOf(game, '')], 'game.html')

/** A tab with a stored game of these words. */
async function made(words = 'a\nb\nc') {
  const tab = await openMaker()
  const first = blankGame()
  tab.edit(first).addWords(words)
  await tab.sync()
  return { tab, game: tab.keptGame(first.id).game }
}

async function anotherTab() {
  const tab = await openMaker()
  await tab.sync()
  return tab
}

test('any edits are undone one by one, and redone', async () => {
  const { tab, game } = await made('a\nb\nc\nd')
  const now = () => tab.keptGame(game.id).game
  const idAt = (index) => now().faces[index % now().faces.length]?.id
  const edits = [
    (editor, n) => editor.setTitle(`${now().title}${n}`.slice(-9)),
    (editor, n) => editor.setBoard({ ...now(), rows: 2 + n, walls: [{ row: 1 + n, column: 0 }] }),
    (editor, n) => editor.setFace(idAt(n), { background: `#00000${n}` }),
    (editor, n) => editor.moveFace(idAt(n + 2), n),
    (editor, n) => editor.removeFace(idAt(n)),
    (editor, n) => editor.addWords(`x${n}\ny${n}`),
  ]
  const check = (steps) => {
    const seen = [now()]
    for (const [edit, n] of steps) {
      edit(tab.edit(game), n)
      if (tab.edit(game).undoable.length > seen.length) seen.push(now())
    }
    for (const [way, games] of [
      ['undo', seen.toReversed()],
      ['redo', seen],
      ['undo', seen.toReversed()],
    ]) {
      for (const expected of games.slice(1)) {
        tab.edit(game)[way]()
        expect(now()).toEqual(expected)
      }
    }
    return tab.sync()
  }
  const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(4)))
  await fc.assert(fc.asyncProperty(steps, check), { numRuns: 30 })
})

test("undo takes back this tab's rename, and leaves the photos of another", async () => {
  const { tab, game } = await made()
  for (const name of ['E', 'Eg', 'Egg'])
    tab.edit(game).setFace(game.faces[0].id, { name }, 'typing')
  await tab.sync()
  const other = await anotherTab()
  other.edit(game).addPictures([{ name: '10 hen.png' }, { name: '2 chick.png' }])
  await other.finishPicture()
  await other.finishPicture()
  await other.sync()

  tab.edit(game).undo()
  await tab.sync()
  expect(tab.names(game)).toEqual(['a', 'b', 'c', 'Chick', 'Hen'])
  tab.edit(game).redo()
  expect(tab.names(game)).toEqual(['Egg', 'b', 'c', 'Chick', 'Hen'])
})

test('undo keeps a tile that another tab has since changed, and says so', async () => {
  const { tab, game } = await made()
  const other = await anotherTab()
  other.edit(game).setFace(game.faces[1].id, { name: 'Bee' })
  await other.sync()
  await tab.sync()
  tab.edit(game).undo()
  expect(tab.names(game)).toEqual(['Bee'])
  expect(tab.edit(game).problems).toEqual([expect.stringContaining('Another tab')])
})

test.each([
  // A phone's keyboard can compose a word past a field's `maxlength`.
  [(editor) => editor.setTitle('a'.repeat(81)), 'The title is over 80'],
  [(editor, id) => editor.setFace(id, { name: 'a'.repeat(61) }), 'name of tile 1 is over 60'],
  // A canvas that the browser has no memory for gives this address.
  [(editor, id) => editor.setFace(id, { image: 'data:,' }), 'picture of tile 1'],
])('an edit that would make the game unreadable (%#) is refused', async (edit, cause) => {
  const { tab, game } = await made()
  edit(tab.edit(game), game.faces[0].id)
  await tab.sync()
  expect((await anotherTab()).keptGame(game.id)?.game).toEqual(game)
  expect(tab.edit(game).problems).toEqual([expect.stringContaining(cause)])
})

test('two tabs that fill a game at once lose no tile', async () => {
  const { tab, game } = await made(Array(29).fill('a').join('\n'))
  const other = await anotherTab()
  tab.edit(game).addWords('mine')
  other.edit(game).addWords('theirs')
  await Promise.all([tab.sync(), other.sync()])
  const reloaded = await anotherTab()
  expect(reloaded.names(game).slice(29).sort()).toEqual(['mine', 'theirs'])
  expect(isComplete(reloaded.keptGame(game.id).game)).toBe(false)
})

test('pictures under way outlast a rename and a deletion, and what waits gets them all', async () => {
  const { tab, game } = await made()
  const { id } = game.faces[0]
  tab.edit(game).setPicture(id, { name: 'egg.png' })
  tab.edit(game).addPictures([{ name: 'hen.png' }])
  const settled = tab.edit(game).settled()
  tab.edit(game).setFace(id, { name: 'Egg' })
  tab.deleteGame(game.id)
  await tab.finishPicture()
  await tab.finishPicture()
  const { faces } = await settled
  expect(faces).toMatchObject([{ name: 'Egg', image: imageOf('egg.png') }, {}, {}, { name: 'Hen' }])
  expect(tab.isDeleted(tab.keptGame(game.id))).toBe(true)
})

test('a deleted game is kept for 30 days', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { tab, game } = await made()
  tab.deleteGame(game.id)
  await tab.sync()
  vi.advanceTimersByTime(30 * DAY - 1)
  const later = await anotherTab()
  expect(later.daysLeft(later.keptGame(game.id))).toBe(1)
  later.restoreGame(later.keptGame(game.id))
  await later.sync()

  vi.advanceTimersByTime(DAY)
  await tab.sync()
  expect(tab.keptGame(game.id)).toMatchObject({ game, deletedAt: undefined })
  tab.deleteGame(game.id)
  vi.advanceTimersByTime(30 * DAY)
  await tab.sync()
  await tab.sync()
  vi.useRealTimers()
  expect((await anotherTab()).keptGames().games).toEqual([])
})

test('two untitled games have a save each, which a title does not change', async () => {
  const [{ tab, game }, twin] = [await made(), await made()]
  expect(storageKeyOf(twin.game)).not.toBe(storageKeyOf(game))
  tab.edit(game).setTitle('The farm')
  expect(storageKeyOf(tab.keptGame(game.id).game)).toBe(storageKeyOf(game))
})

describe('opening a file', () => {
  test('of a game that is here shows that game, and restores it if it is deleted', async () => {
    const { tab, game } = await made()
    tab.deleteGame(game.id)
    expect(await tab.openFile(fileOf(game))).toEqual({ id: game.id })
    expect(tab.keptGames().games).toMatchObject([{ game, deletedAt: undefined }])
  })

  test('of another version changes nothing until that is chosen, and then keeps both', async () => {
    const { tab, game } = await made()
    tab.edit(game).addWords('d')
    const { otherVersion } = await tab.openFile(fileOf(game))
    expect(tab.names(game)).toEqual([...'abcd'])

    await tab.takeVersion(otherVersion)
    await tab.sync()
    expect(tab.names(game)).toEqual([...'abc'])
    const deleted = tab.keptGames().games.filter(tab.isDeleted)
    expect(deleted.map(tab.names)).toEqual([[...'abcd']])
    expect(deleted[0].game.title).toMatch(/ \(replaced\)$/)
    tab.edit(game).undo()
    expect(tab.names(game)).toEqual([...'abcd'])
  })

  test('of another version can be kept as a game of its own, under another title', async () => {
    const { tab, game } = await made()
    tab.edit(game).setTitle('Farm')
    tab.edit(game).addWords('d')
    const { otherVersion } = await tab.openFile(fileOf({ ...game, title: 'Farm' }))
    const copy = tab.keptGame(tab.keepAsCopy(otherVersion)).game
    expect([game, copy].map(tab.names)).toEqual([[...'abcd'], [...'abc']])
    expect(copy.title).toBe('Farm (copy)')
  })

  test('while the stored games cannot be read overwrites none of them', async () => {
    const { game } = await made()
    const tab = await openMaker()
    tab.fails.reads = true
    const opened = await tab.openFile(fileOf({ ...game, faces: game.faces.toReversed() }))
    tab.fails.reads = false
    await tab.sync()
    expect([game, opened].map(tab.names)).toEqual([[...'abc'], [...'cba']])
  })

  test('of version 1 gives the same game again, even after an edit', async () => {
    const tab = await openMaker()
    const file = new File([fixture('made-v1.html').replace('"Chick"', '"Tile 2"')], 'game.html')
    const { id } = await tab.openFile(file)
    expect(tab.names({ id })[1]).toBe('')
    tab.edit(tab.keptGame(id).game).setTitle('Edited')
    expect(await tab.openFile(file)).toMatchObject({ id, otherVersion: { id } })
  })
})
