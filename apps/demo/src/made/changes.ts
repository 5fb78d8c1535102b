// An edit as data. It names only what it touches, so it applies to a game that another tab has
// edited meanwhile, and it holds what was there before, so it can be taken back.
import type { Face, MadeGame } from './made-game'

/** After the face of that id, or at that index if the face has gone. */
export interface Place {
  after?: string
  index: number
}

export type Change =
  | { type: 'game'; from: Partial<MadeGame>; to: Partial<MadeGame> }
  | { type: 'face'; id: string; from: Partial<Face>; to: Partial<Face> }
  | { type: 'move'; id: string; from: Place; to: Place }
  | { type: 'add' | 'remove'; face: Face; place: Place }

export function placeAt(faces: Face[], index: number): Place {
  return { after: faces[index - 1]?.id, index }
}

/** The values that `whole` has for the fields of `part`. */
export function fieldsOf<Whole>(whole: Whole, part: Partial<Whole>): Partial<Whole> {
  const names = Object.keys(part) as (keyof Whole)[]
  return Object.fromEntries(names.map((name) => [name, whole[name]])) as Partial<Whole>
}

/** The fields of a game, a face and a wall, in the one order in which they are compared. */
const FIELDS = 'title faces rows columns merge walls id name image background row column'.split(' ')

export function isSame(one: object, other: object): boolean {
  return JSON.stringify(one, FIELDS) === JSON.stringify(other, FIELDS)
}

export function inverseOf(change: Change): Change {
  if ('face' in change) return { ...change, type: change.type === 'add' ? 'remove' : 'add' }
  return { ...change, from: change.to, to: change.from } as Change
}

function inserted(faces: Face[], face: Face, { after, index }: Place): Face[] {
  const at = faces.findIndex(({ id }) => id === after) + 1 || index
  return [...faces.slice(0, at), face, ...faces.slice(at)]
}

/**
 * Returns `game` itself if the change does not apply. A face is only removed as it was seen. With
 * `ifUnchanged`, which undo and redo use, a field is only set while it has the value `from`.
 */
export function applyChange(game: MadeGame, change: Change, ifUnchanged: boolean): MadeGame {
  const maySet = <Whole extends object>(whole: Whole, from: Partial<Whole>): boolean =>
    !ifUnchanged || isSame(fieldsOf(whole, from), from)
  if (change.type === 'game') return maySet(game, change.from) ? { ...game, ...change.to } : game

  const { id } = 'face' in change ? change.face : change
  const face = game.faces.find((other) => other.id === id)
  const others = game.faces.filter((other) => other !== face)
  if (!face) {
    if (change.type !== 'add') return game
    return { ...game, faces: inserted(others, change.face, change.place) }
  }
  if (change.type === 'move') return { ...game, faces: inserted(others, face, change.to) }
  if (change.type === 'remove' && isSame(face, change.face)) return { ...game, faces: others }
  if (change.type === 'face' && maySet(face, change.from)) {
    const changed = { ...face, ...change.to }
    return { ...game, faces: game.faces.map((other) => (other === face ? changed : other)) }
  }
  return game
}
