// Every way in which a game under edit changes, with undo.
import { useRef, useState } from 'react'
import { replaceHash } from '../site/use-hash'
import { keptHash } from './address'
import { facesOfText, nameOfFile, pictureOf } from './faces'
import { keepGame, keptGame } from './kept-games'
import { LONGEST_NAME, MOST_FACES, Refusal, type Face, type MadeGame } from './made-game'

export interface Editing {
  /** Changes in a row with one `gesture`, such as the letters of a name, are undone together. */
  change(changes: Partial<MadeGame>, gesture?: unknown): void
  changeFace(face: Face, changes: Partial<Face>, gesture?: unknown): void
  /** Absent when there is nothing to undo. */
  undo?: () => void
  /** Returns the lines that were refused. */
  addWords(text: string): string
  addPictures(files: File[]): Promise<void>
  setPicture(face: Face, file: File): Promise<void>
  /** How many pictures are still being read. */
  waiting: number
  /** What the last addition refused, each by its name. */
  refusals: string[]
}

const FULL = `A game has ${MOST_FACES} tiles at most.`

/** `shown` is the game on the page. It is kept under `id` from its first change on. */
export function useEditing(id: string, shown: MadeGame): Editing {
  const [past, setPast] = useState<MadeGame[]>([])
  const [waiting, setWaiting] = useState(0)
  const [refusals, setRefusals] = useState<string[]>([])
  const lastGesture = useRef<unknown>(undefined)

  // Pictures take time to read, and the game may be edited meanwhile.
  const latest = (): MadeGame => keptGame(id) ?? shown
  const room = (): number => MOST_FACES - latest().faces.length

  function change(changes: Partial<MadeGame>, gesture: unknown = changes): void {
    const before = latest()
    const isNew = !keptGame(id)
    if (gesture !== lastGesture.current) setPast((earlier) => [...earlier, before])
    lastGesture.current = gesture
    void keepGame(id, { ...before, ...changes })
    if (isNew) replaceHash(keptHash(id))
  }

  function changeFace(face: Face, changes: Partial<Face>, gesture?: unknown): void {
    const faces = latest().faces.map((other) => (other === face ? { ...face, ...changes } : other))
    change({ faces }, gesture)
  }

  function undo(): void {
    lastGesture.current = undefined
    void keepGame(id, past.at(-1)!)
    setPast(past.slice(0, -1))
  }

  function addWords(text: string): string {
    const faces = facesOfText(text)
    const long = faces.filter(({ name }) => name.length > LONGEST_NAME)
    const short = faces.filter(({ name }) => name.length <= LONGEST_NAME)
    const [added, extra] = [short.slice(0, room()), short.slice(room())]
    if (added.length) change({ faces: [...latest().faces, ...added] })
    setRefusals([
      ...(long[0] ? [`“${long[0].name.slice(0, 20)}…” is over ${LONGEST_NAME} characters.`] : []),
      ...(extra[0] ? [`There is no room from “${extra[0].name}” on. ${FULL}`] : []),
    ])
    return [...long, ...extra].map(({ name }) => name).join('\n')
  }

  /** One at a time, since a decoded photo takes 50 MB. A refusal stops no other file. */
  async function eachFile(files: File[], take: (file: File) => Promise<void>): Promise<void> {
    setRefusals([])
    setWaiting((count) => count + files.length)
    for (const file of files) {
      try {
        await take(file)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        setRefusals((others) => [...others, `${file.name} was left out. ${error.message}`])
      } finally {
        setWaiting((count) => count - 1)
      }
    }
  }

  const addPictures = (files: File[]): Promise<void> =>
    eachFile(files, async (file) => {
      const image = room() > 0 && (await pictureOf(file))
      if (!image || !room()) throw new Refusal(FULL)
      change({ faces: [...latest().faces, { name: nameOfFile(file.name), image }] }, files)
    })

  const setPicture = (face: Face, picked: File): Promise<void> =>
    eachFile([picked], async (file) => changeFace(face, { image: await pictureOf(file) }))

  return {
    change,
    changeFace,
    undo: past.length ? undo : undefined,
    addWords,
    addPictures,
    setPicture,
    waiting,
    refusals,
  }
}
