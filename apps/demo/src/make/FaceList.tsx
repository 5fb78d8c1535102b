import { useRef, useState, type PointerEvent, type ReactElement } from 'react'
import { FileButton } from '../site/files'
import { Icon } from '../site/Icon'
import styles from './faces.module.css'
import { LEAST_FACES, LONGEST_NAME, tileOf, type Face } from './made-game'
import type { Editing } from './use-editing'

/** A face, small: its picture, its emoji or the start of its name. */
export function Thumbnail({ face, index }: { face: Face; index: number }): ReactElement {
  const { name, image, text } = tileOf(face, index)
  return (
    <span className={styles.thumbnail} aria-hidden translate="no">
      {image ? (
        <img src={image} alt="" draggable={false} />
      ) : (
        (text ?? /^\P{L}{1,11}$|^.\p{M}*/u.exec(name)![0])
      )}
    </span>
  )
}

/** A row that is held by its grip. Lengths are in pixels, down the page. */
interface Drag {
  from: number
  startY: number
  offset: number
  rowHeight: number
}

const placeOf = ({ from, offset, rowHeight }: Drag): number => from + Math.round(offset / rowHeight)

/** The held row follows the pointer, and those that it has passed make room. */
function shiftOf(index: number, drag: Drag): number {
  if (index === drag.from) return drag.offset
  if (index > drag.from) return index <= placeOf(drag) ? -drag.rowHeight : 0
  return index >= placeOf(drag) ? drag.rowHeight : 0
}

/** The ladder's faces, to rename, reorder and remove. */
export function FaceList({ faces, editing }: { faces: Face[]; editing: Editing }): ReactElement {
  const list = useRef<HTMLOListElement>(null)
  const [drag, setDrag] = useState<Drag>()
  const [said, say] = useState('')
  const nameOf = (index: number): string => tileOf(faces[index]!, index).name
  const without = (index: number): Face[] => faces.filter((_, other) => other !== index)

  // Rows keep their places while faces move through them, so focus has to follow its face.
  function focus(index: number, action: string): void {
    list.current!.children[index]?.querySelector<HTMLElement>(`[data-action=${action}]`)!.focus()
  }

  function move(from: number, to: number): void {
    if (to === from || !faces[to]) return
    const moved = without(from)
    moved.splice(to, 0, faces[from]!)
    editing.change({ faces: moved })
    say(`${nameOf(from)} is now ${to + 1} of ${faces.length}.`)
  }

  function remove(index: number): void {
    editing.change({ faces: without(index) })
    say(`${nameOf(index)} is removed.`)
    focus(Math.min(index, faces.length - 2), 'remove')
  }

  function grab(event: PointerEvent, from: number): void {
    if (event.button) return
    event.currentTarget.setPointerCapture(event.pointerId)
    const rowHeight = list.current!.offsetHeight / faces.length
    setDrag({ from, startY: event.pageY, offset: 0, rowHeight })
  }

  function pull({ pageY, currentTarget }: PointerEvent): void {
    if (!drag) return
    const { from, startY, rowHeight } = drag
    const lowest = (faces.length - 1 - from) * rowHeight
    setDrag({ ...drag, offset: Math.max(-from * rowHeight, Math.min(pageY - startY, lowest)) })
    currentTarget.scrollIntoView({ block: 'nearest' })
  }

  const stepButton = (index: number, way: 'up' | 'down', to: number): ReactElement => (
    <button
      type="button"
      data-action={way}
      aria-label={`Move ${nameOf(index)} ${way}`}
      aria-disabled={!faces[to]}
      onClick={() => {
        move(index, to)
        focus(to, way)
      }}
    >
      <Icon name={way} size={16} />
    </button>
  )

  return (
    <>
      <ol ref={list} className={styles.faces} aria-label="Tiles" data-dragging={!!drag}>
        {faces.map((face, index) => (
          <li
            key={index}
            data-held={index === drag?.from}
            style={{ translate: drag && `0 ${shiftOf(index, drag)}px` }}
          >
            <span
              className={styles.grip}
              title="Drag to reorder"
              onPointerDown={(event) => grab(event, index)}
              onPointerMove={pull}
              onPointerUp={() => drag && move(drag.from, placeOf(drag))}
              onLostPointerCapture={() => setDrag(undefined)}
            >
              <Icon name="grip" />
            </span>
            <FileButton
              className={styles.picture}
              title="Choose a picture"
              aria-label={`Choose a picture for ${nameOf(index)}`}
              accept="image/*"
              onPick={([file]) => editing.setPicture(face, file!)}
            >
              <Thumbnail face={face} index={index} />
              {index === faces.length - 1 && faces.length >= LEAST_FACES && (
                <span className={styles.goal} aria-hidden>
                  <Icon name="star" size={12} />
                </span>
              )}
            </FileButton>
            <input
              className="input"
              dir="auto"
              data-action="name"
              aria-label={`Name of tile ${index + 1}`}
              placeholder={`Tile ${index + 1}`}
              maxLength={LONGEST_NAME}
              autoComplete="off"
              enterKeyHint="next"
              value={face.name}
              onChange={({ target }) => editing.changeFace(face, { name: target.value }, target)}
              onKeyDown={({ key, nativeEvent }) => {
                if (key === 'Enter' && !nativeEvent.isComposing) focus(index + 1, 'name')
              }}
            />
            <span className={styles.steps}>
              {stepButton(index, 'up', index - 1)}
              {stepButton(index, 'down', index + 1)}
            </span>
            <button
              type="button"
              data-action="remove"
              aria-label={`Remove ${nameOf(index)}`}
              onClick={() => remove(index)}
            >
              <Icon name="close" size={18} />
            </button>
          </li>
        ))}
      </ol>
      <p role="status" className="visually-hidden">
        {said}
      </p>
    </>
  )
}
