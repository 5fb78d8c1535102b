import { MotionConfig, Reorder, useDragControls } from 'framer-motion'
import { useId, useRef, useState, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { LEAST_FACES, LONGEST_NAME, tileOf, type Face } from '../made/made-game'
import { Button, IconButton } from '../site/Button'
import { FileButton } from '../site/files'
import { Icon } from '../site/Icon'
import type { Editor } from './editor'
import styles from './faces.module.css'
import { Thumbnail } from './Thumbnail'

interface RowProps {
  face: Face
  index: number
  /** How many faces there are. */
  length: number
  editor: Editor
  isOpen: boolean
  /** The id of the text that says how the keys move a row. */
  helpId: string
  onToggle(): void
  onMove(to: number): void
  onRemove(): void
  onNext(): void
}

/** What a row offers once its tile is pressed. */
function Options({ face, index, length, editor, onMove }: RowProps): ReactElement {
  const { id, image, background } = face
  const button = (label: string, act: () => void, isOffered: unknown): ReactElement => (
    <Button disabled={!isOffered} onClick={act}>
      {label}
    </Button>
  )
  return (
    <div className={styles.options} role="group" aria-label={tileOf(face, index).name}>
      <FileButton accept="image/*" onPick={([file]) => editor.setPicture(id, file!)}>
        Choose a picture
      </FileButton>
      {button('Remove picture', () => editor.setFace(id, { image: undefined }), image)}
      <label className="button">
        <input
          type="color"
          value={background ?? '#ffffff'}
          onChange={({ target }) => editor.setFace(id, { background: target.value }, target)}
        />
        Colour
      </label>
      {button('Usual colour', () => editor.setFace(id, { background: undefined }), background)}
      {button('Move up', () => onMove(index - 1), index > 0)}
      {button('Move down', () => onMove(index + 1), index < length - 1)}
    </div>
  )
}

/** Only the grip drags, so a finger anywhere else scrolls the page. */
function Row(props: RowProps): ReactElement {
  const { face, index, length, editor, isOpen, helpId, onToggle, onRemove, onNext } = props
  const { name } = tileOf(face, index)
  const controls = useDragControls()
  return (
    <Reorder.Item
      value={face.id}
      layout="position"
      dragListener={false}
      dragControls={controls}
      initial={{ boxShadow: '0 4px 20px rgba(0, 0, 0, 0)' }}
      whileDrag={{ boxShadow: '0 4px 20px rgba(0, 0, 0, 0.4)' }}
      aria-label={name}
      aria-describedby={helpId}
    >
      <span
        className={styles.grip}
        title="Drag to reorder"
        onPointerDown={(event) => controls.start(event)}
      >
        <Icon name="grip" />
      </span>
      <button
        type="button"
        className={styles.tile}
        title="Picture, colour and place"
        aria-label={`Picture, colour and place of ${name}`}
        aria-expanded={isOpen}
        onClick={onToggle}
      >
        <Thumbnail face={face} index={index} />
        {index === length - 1 && length >= LEAST_FACES && (
          <span className={styles.goal}>
            <Icon name="star" size={12} />
          </span>
        )}
        <span className={styles.more}>
          <Icon name={isOpen ? 'up' : 'down'} size={10} />
        </span>
      </button>
      <input
        className="input"
        dir="auto"
        aria-label={`Name of tile ${index + 1}`}
        placeholder={`Tile ${index + 1}`}
        maxLength={LONGEST_NAME}
        autoComplete="off"
        enterKeyHint="next"
        value={face.name}
        onChange={({ target }) => editor.setFace(face.id, { name: target.value }, target)}
        onKeyDown={({ key, nativeEvent }) => {
          if (key === 'Enter' && !nativeEvent.isComposing) onNext()
        }}
      />
      <IconButton icon="close" label={`Remove ${name}`} data-removes onClick={onRemove} />
      {isOpen && <Options {...props} />}
    </Reorder.Item>
  )
}

/** The ladder's faces, to rename, reorder and remove. */
export function FaceList({ faces, editor }: { faces: Face[]; editor: Editor }): ReactElement {
  const list = useRef<HTMLOListElement>(null)
  const helpId = useId()
  const [open, setOpen] = useState<string>()
  const [said, say] = useState('')
  const ids = faces.map(({ id }) => id)
  const nameOf = (index: number): string => tileOf(faces[index]!, index).name

  const focus = (index: number, selector: string): void =>
    list.current!.children[index]?.querySelector<HTMLElement>(selector)!.focus()

  /** All the steps of one tile in a row are undone together. */
  function move(id: string, to: number): void {
    editor.moveFace(id, to, id)
    say(`${nameOf(ids.indexOf(id))} is now ${to + 1} of ${faces.length}.`)
  }

  /** The page follows the row, so that the button which moved it stays under the finger. */
  function step(id: string, to: number): void {
    const row = list.current!.children[ids.indexOf(id)] as HTMLElement
    const before = row.offsetTop - scrollY
    flushSync(() => move(id, to))
    scrollBy(0, row.offsetTop - scrollY - before)
  }

  function remove(index: number): void {
    focus(index < faces.length - 1 ? index + 1 : index - 1, '[data-removes]')
    editor.removeFace(ids[index]!)
    say(`${nameOf(index)} is removed.`)
  }

  return (
    <MotionConfig reducedMotion="user" transition={{ duration: 0.15 }}>
      <Reorder.Group
        ref={list}
        as="ol"
        axis="y"
        className={styles.faces}
        aria-label="Tiles"
        values={ids}
        onReorder={(order, moved) => move(moved, order.indexOf(moved))}
      >
        {faces.map((face, index) => (
          <Row
            key={face.id}
            {...{ face, index, editor, helpId }}
            length={faces.length}
            isOpen={face.id === open}
            onToggle={() => setOpen(face.id === open ? undefined : face.id)}
            onMove={(to) => step(face.id, to)}
            onRemove={() => remove(index)}
            onNext={() => focus(index + 1, 'input')}
          />
        ))}
      </Reorder.Group>
      <p id={helpId} hidden>
        Space picks the tile up, the arrows move it, and Space puts it down.
      </p>
      <p role="status" className="visually-hidden">
        {said}
      </p>
    </MotionConfig>
  )
}
