// Two tabs edit, undo, delete, restore and reload, while their reads and writes fail at will. The
// model knows each game as a bag of cells. A tab may write only the cells that its person touched,
// and an undo only those that still hold what that tab put there. Nothing else may ever change.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { imageOf, newBrowser, openMaker } from '../../test/maker'
import { blankGame } from '../made/made-game'

const cellsOf = ({ game, deletedAt }) => ({
  isDeleted: deletedAt !== undefined,
  title: game.title,
  faces: Object.fromEntries(game.faces.map(({ id, name, image }) => [id, { name, image }])),
})
const gamesOf = (page) =>
  Object.fromEntries(page.keptGames().games.map((kept) => [kept.id, cellsOf(kept)]))

/** A write of a game's `title`, or of a face's `name` or `image`. Returns whether it applied. */
function writeField(cells, { face, field, from, to }, isUndo) {
  const holder = face ? cells.faces[face] : cells
  if (!holder || (isUndo && holder[field] !== from)) return false
  holder[field] = to
  return true
}

/** A write that adds or removes a face. */
function writeFace({ faces }, { face, from, to }) {
  if (JSON.stringify(faces[face]) !== JSON.stringify(from)) return false
  if (to) faces[face] = { ...to }
  else delete faces[face]
  return true
}

const write = (cells, change, isUndo) =>
  (change.field ? writeField : writeFace)(cells, change, isUndo)

class Tab {
  /** The games as it last read them. */
  known = {}
  pending = []
  histories = {}
  /** What each picture under way will do when it is read. */
  pictures = []
  draft = blankGame()

  constructor(page) {
    this.page = page
  }

  get shown() {
    const games = structuredClone(this.known)
    for (const { id, run } of this.pending) run((games[id] ??= cellsOf({ game: blankGame() })))
    return games
  }

  history(id) {
    return (this.histories[id] ??= { undo: [], redo: [] })
  }

  /** Returns whether the change applies to what the tab shows. */
  send(id, change, isUndo) {
    const applies = write(this.shown[id] ?? cellsOf({ game: this.draft }), change, isUndo)
    if (applies) this.pending.push({ id, run: (cells) => write(cells, change, isUndo) })
    return applies
  }

  edited(id, change) {
    if (!this.send(id, change)) return
    this.history(id).undo.push(change)
    this.history(id).redo = []
  }

  reversed(id, way, otherWay) {
    const last = this.history(id)[way].pop()
    const change = last && { ...last, from: last.to, to: last.from }
    if (change && this.send(id, change, true)) this.history(id)[otherWay].push(change)
  }

  /** The face that the page has just added is the last. */
  added(id, to) {
    this.edited(id, { face: this.page.keptGame(id).game.faces.at(-1).id, to })
  }

  async sync(stored) {
    await this.page.sync()
    if (!this.page.fails.writes) {
      for (const { id, run } of this.pending.splice(0)) {
        run((stored[id] ??= cellsOf({ game: blankGame() })))
        this.known[id] = structuredClone(stored[id])
      }
    }
    if (!this.page.fails.reads) this.known = structuredClone(stored)
  }
}

const ACTIONS = {
  title({ tab, id, editor, text }) {
    tab.edited(id, { field: 'title', from: tab.shown[id]?.title ?? '', to: text })
    editor.setTitle(text)
  },
  add({ tab, id, editor, text }) {
    editor.addWords(text)
    tab.added(id, { name: text, image: undefined })
  },
  rename({ tab, id, editor, face, text }) {
    if (!face) return
    tab.edited(id, { face: face.id, field: 'name', from: face.name, to: text })
    editor.setFace(face.id, { name: text })
  },
  move({ tab, id, editor, face }) {
    const { faces } = tab.page.keptGame(id)?.game ?? tab.draft
    if (!face || face === faces.at(-1)) return
    // The model has no order, so this is a step of the history that must change no cell.
    tab.edited(id, { face: face.id, field: 'place' })
    editor.moveFace(face.id, faces.length - 1)
  },
  remove({ tab, id, editor, face }) {
    if (!face) return
    tab.edited(id, { face: face.id, from: tab.shown[id].faces[face.id] })
    editor.removeFace(face.id)
  },
  pickPicture({ tab, id, editor, face, text }) {
    if (tab.pictures.length) return
    const image = imageOf(text)
    if (face) editor.setPicture(face.id, { name: text })
    else editor.addPictures([{ name: text }])
    tab.pictures.push(() => {
      if (!face) return tab.added(id, { name: text, image })
      const from = tab.shown[id].faces[face.id]?.image
      tab.edited(id, { face: face.id, field: 'image', from, to: image })
    })
  },
  async readPicture({ tab }) {
    if (!tab.pictures.length) return
    // The model reads what the page shows, so the page must not hear of the other tab meanwhile.
    const before = { ...tab.page.fails }
    Object.assign(tab.page.fails, { reads: true, writes: true })
    await tab.page.finishPicture()
    tab.pictures.pop()()
    Object.assign(tab.page.fails, before)
  },
  undo({ tab, id, editor }) {
    tab.reversed(id, 'undo', 'redo')
    editor.undo()
  },
  redo({ tab, id, editor }) {
    tab.reversed(id, 'redo', 'undo')
    editor.redo()
  },
  deleteOrRestore({ tab, id }) {
    const kept = tab.page.keptGame(id)
    if (!kept) return
    const isDeleted = !tab.shown[id].isDeleted
    tab.pending.push({ id, run: (cells) => (cells.isDeleted = isDeleted) })
    if (isDeleted) tab.page.deleteGame(id)
    else tab.page.restoreGame(kept)
  },
  startAnew: ({ tab }) => void (tab.draft = blankGame()),
  toggleReads: ({ tab }) => void (tab.page.fails.reads = !tab.page.fails.reads),
  toggleWrites: ({ tab }) => void (tab.page.fails.writes = !tab.page.fails.writes),
  hear() {},
}

const EDITS = ['add', 'add', 'rename', 'rename', 'undo', 'undo', 'undo', 'redo', 'readPicture']
const step = fc.record({
  tab: fc.nat(1),
  action: fc.constantFrom(...Object.keys(ACTIONS), ...EDITS, ...EDITS, 'reload'),
  // Mostly the oldest game and its first faces, so that the tabs meet.
  game: fc.constantFrom(0, 0, 0, 0, 1, 2),
  face: fc.nat(2),
})

async function run(steps) {
  newBrowser()
  const stored = {}
  const ids = []
  const tabs = [new Tab(await openMaker()), new Tab(await openMaker())]
  for (const [index, { tab: which, action, ...picked }] of steps.entries()) {
    if (action === 'reload') {
      // A page with changes that are not stored asks first, and its person stays.
      const { page, pending, pictures } = tabs[which]
      expect(page.keptGames().pending).toHaveLength(pending.length)
      if (pending.length || pictures.length) continue
      tabs[which] = new Tab(await openMaker())
      tabs[which].page.fails.reads = picked.face === 0
    }
    const tab = tabs[which]
    const game =
      tab.page.keptGame(ids[picked.game])?.game ??
      tab.page.keptGame(tab.draft.id)?.game ??
      tab.draft
    const editor = tab.page.edit(game)
    const face = game.faces[picked.face]
    await ACTIONS[action]?.({ tab, id: game.id, editor, face, text: `Word${index}` })
    await tab.sync(stored)
    ids.push(...Object.keys(tab.shown).filter((id) => !ids.includes(id)))
    expect(gamesOf(tab.page)).toEqual(tab.shown)
    expect(tab.page.keptGames().isFailing).toBe(tab.pending.length > 0)
  }

  for (const tab of [...tabs, ...tabs]) {
    Object.assign(tab.page.fails, { reads: false, writes: false })
    await tab.sync(stored)
  }
  for (const { page } of tabs) expect(gamesOf(page)).toEqual(stored)
  const [one, other] = tabs.map(({ page }) => page.keptGames().stored)
  expect(one).toEqual(other)
}

test('two tabs change only what their person did, through reloads and failing storage', async () => {
  const steps = fc.array(step, { minLength: 80, maxLength: 120 })
  await fc.assert(fc.asyncProperty(steps, run), { numRuns: 8, endOnFailure: true })
})
