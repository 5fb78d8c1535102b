// Every way in which a game is edited, with this tab's own undo and redo.
import { createStore, type StoreApi } from 'zustand'
import type { BoardRules } from '../made/board-rules'
import { applyChange, fieldsOf, inverseOf, isSame, placeAt, type Change } from '../made/changes'
import { editGame, keptGame } from '../made/kept-games'
import { LONGEST_NAME, MOST_FACES, newId, type Face, type MadeGame } from '../made/made-game'
import { readGame } from '../made/schema'
import { demand, reasonOf } from '../site/refusal'
import { pictureOf } from './pictures'
import { inOrder, nameOfFile, namesOfText } from './words'

/** What one press of Undo takes back. */
interface Step {
  changes: Change[]
  /** Changes in a row with one gesture, such as the letters of a name, make one step. */
  gesture?: unknown
}

interface EditorState {
  undoable: Step[]
  redoable: Step[]
  /** How many pictures are still being read. */
  reading: number
  /** What the last action could not do. */
  problems: string[]
}

export interface Editor extends EditorState {
  setTitle(title: string, gesture?: unknown): void
  setBoard(board: BoardRules): void
  setFace(id: string, fields: Partial<Face>, gesture?: unknown): void
  moveFace(id: string, to: number, gesture?: unknown): void
  removeFace(id: string): void
  addFaces(faces: Face[]): void
  /** Returns the lines that were refused. */
  addWords(text: string): string
  addPictures(files: File[]): void
  setPicture(id: string, file: File): void
  /** Takes all the content of another version of the game. */
  replace(version: MadeGame): void
  undo(): void
  redo(): void
  dismiss(): void
  /** Resolves to the game once it has all the pictures that are being read. */
  settled(): Promise<MadeGame>
}

const FULL = `A game has ${MOST_FACES} tiles at most.`
const CHANGED_SINCE = 'Another tab has changed that since, so it stays as it is.'

/** `first` is the game until its first edit, from which on it is kept. */
function createEditor(first: MadeGame): StoreApi<Editor> {
  return createStore<Editor>((set, get) => {
    // Pictures are read one at a time, since a decoded photo takes 50 MB.
    let queue = Promise.resolve()
    const game = (): MadeGame => keptGame(first.id)?.game ?? first
    const room = (): number => Math.max(0, MOST_FACES - game().faces.length)

    /** Returns the changes that applied. */
    function apply(changes: Change[], ifUnchanged: boolean): Change[] {
      return changes.filter((change) => {
        const applies = applyChange(game(), change, ifUnchanged) !== game()
        if (applies) editGame(game(), (stored) => applyChange(stored, change, ifUnchanged))
        return applies
      })
    }

    function record(changes: Change[], gesture?: unknown): void {
      if (!changes.length) return
      const earlier = [...get().undoable]
      const begun = gesture && earlier.at(-1)?.gesture === gesture ? earlier.pop()!.changes : []
      set({ undoable: [...earlier, { changes: [...begun, ...changes], gesture }], redoable: [] })
    }

    /** Refuses an edit after which the stored game could not be read again. */
    function edit(changes: Change[], gesture?: unknown): void {
      try {
        readGame(changes.reduce((edited, change) => applyChange(edited, change, false), game()))
        record(apply(changes, false), gesture)
      } catch (error) {
        set({ problems: [...new Set([...get().problems, reasonOf(error)])] })
      }
    }

    /** Takes back the last step of one list, and puts what that did on the other. */
    function reverse(from: 'undoable' | 'redoable', to: 'undoable' | 'redoable'): void {
      const step = get()[from].at(-1)
      if (!step) return
      const changes = apply(step.changes.map(inverseOf).reverse(), true)
      const rest = get()[from].slice(0, -1)
      set({
        // Typing on after an undo starts a new step.
        [from]: rest.map(({ changes }) => ({ changes })),
        [to]: changes.length ? [...get()[to], { changes }] : get()[to],
        problems: changes.length < step.changes.length ? [CHANGED_SINCE] : [],
      })
    }

    const changeOf = (to: Partial<MadeGame>): Change => ({
      type: 'game',
      from: fieldsOf(game(), to),
      to,
    })

    function addFaces(added: Face[], gesture?: unknown): void {
      const all = [...game().faces, ...added]
      const changes = added.map((face): Change => ({
        type: 'add',
        face,
        place: placeAt(all, all.indexOf(face)),
      }))
      edit(changes, gesture)
    }

    /** A refusal stops no other file. */
    function readEach(files: File[], take: (file: File) => Promise<void>): void {
      set({ problems: [], reading: get().reading + files.length })
      for (const file of files) {
        queue = queue
          .then(() => take(file))
          .catch((error: unknown) => {
            set({ problems: [...get().problems, `${file.name} was left out. ${reasonOf(error)}`] })
          })
          .finally(() => set({ reading: get().reading - 1 }))
      }
    }

    return {
      undoable: [],
      redoable: [],
      reading: 0,
      problems: [],

      setTitle: (title, gesture) => edit([changeOf({ title })], gesture),

      setBoard({ merge, rows, columns, walls }) {
        // Walls only make sense at their size, so the three change together.
        const parts: Partial<MadeGame>[] = [{ merge }, { rows, columns, walls }]
        edit(parts.filter((part) => !isSame(part, fieldsOf(game(), part))).map(changeOf))
      },

      setFace(id, to, gesture) {
        const face = game().faces.find((other) => other.id === id)
        if (face) edit([{ type: 'face', id, from: fieldsOf(face, to), to }], gesture)
      },

      moveFace(id, to, gesture) {
        const { faces } = game()
        const from = faces.findIndex((face) => face.id === id)
        if (to === from || !faces[to]) return
        const others = faces.filter((face) => face.id !== id)
        edit([{ type: 'move', id, from: placeAt(faces, from), to: placeAt(others, to) }], gesture)
      },

      removeFace(id) {
        const { faces } = game()
        const index = faces.findIndex((face) => face.id === id)
        if (index >= 0)
          edit([{ type: 'remove', face: faces[index]!, place: placeAt(faces, index) }])
      },

      addFaces,

      addWords(text) {
        const names = namesOfText(text)
        const long = names.filter(({ length }) => length > LONGEST_NAME)
        const short = names.filter(({ length }) => length <= LONGEST_NAME)
        const extra = short.splice(room())
        addFaces(short.map((name) => ({ id: newId(), name })))
        const problems = [
          ...(long[0] ? [`“${long[0].slice(0, 20)}…” is over ${LONGEST_NAME} characters.`] : []),
          ...(extra[0] ? [`There is no room from “${extra[0]}” on. ${FULL}`] : []),
        ]
        set({ problems })
        return [...long, ...extra].join('\n')
      },

      addPictures: (files) =>
        readEach(inOrder(files), async (file) => {
          demand(room(), FULL)
          const picture = await pictureOf(file)
          demand(room(), FULL)
          addFaces([{ id: newId(), name: nameOfFile(file.name), ...picture }], files)
        }),

      setPicture: (id, picked) =>
        readEach([picked], async (file) => get().setFace(id, await pictureOf(file))),

      replace({ title, faces, rows, columns, merge, walls }) {
        record(apply([changeOf({ title, faces, rows, columns, merge, walls })], true))
      },

      undo: () => reverse('undoable', 'redoable'),
      redo: () => reverse('redoable', 'undoable'),
      dismiss: () => set({ problems: [] }),

      async settled() {
        while (get().reading) await queue
        return game()
      },
    }
  })
}

const editors = new Map<string, StoreApi<Editor>>()

/** An editor lasts as long as the page, so its pictures and its undo outlive a look at another game. */
export function editorOf(game: MadeGame): StoreApi<Editor> {
  if (!editors.has(game.id)) editors.set(game.id, createEditor(game))
  return editors.get(game.id)!
}

/** Whether any game still waits for a picture. */
export function isReading(): boolean {
  return [...editors.values()].some((editor) => editor.getState().reading)
}
