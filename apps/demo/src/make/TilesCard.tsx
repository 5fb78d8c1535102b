import * as tileSets from '@2048/react/tile-sets'
import { useRef, type ReactElement } from 'react'
import * as v from 'valibot'
import { faceOf, LONGEST_TITLE, type MadeGame } from '../made/made-game'
import { TILE_SET_NAMES, TILE_SETS } from '../settings/settings'
import { Button } from '../site/Button'
import { Card } from '../site/Card'
import { FileButton } from '../site/files'
import { counted } from '../site/format'
import { Icon } from '../site/Icon'
import { Message } from '../site/Message'
import { stored } from '../site/stored'
import { useWindowEvent } from '../site/use-window-event'
import { adviceOn, USUAL_FACES } from './advice'
import type { Editor } from './editor'
import { FaceList } from './FaceList'
import styles from './make.module.css'

/** Words that are typed and not yet added. */
const typedWords = stored('site:make-words:1', v.string(), '', 'sessionStorage')

/** Pictures can be pasted anywhere, and words anywhere but in a field, which takes them itself. */
function paste(event: ClipboardEvent, editor: Editor): void {
  const files = [...event.clipboardData!.files]
  const text = event.clipboardData!.getData('text/plain')
  if (text && (event.target as Element).matches('input, textarea')) return
  event.preventDefault()
  // A spreadsheet copies its cells as text, and as one picture of them too.
  const isList = files.length <= 1 && /[\n\t]/.test(text.trim())
  if (files.length && !isList) editor.addPictures(files)
  else editor.addWords(text)
}

/** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. A field and the live game have an undo of their own. */
function undoByKey(event: KeyboardEvent, editor: Editor): void {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase()
  if (key !== 'z' && key !== 'y') return
  if ((event.target as Element).closest('input, textarea, dialog, [data-2048]')) return
  event.preventDefault()
  if (key === 'y' || event.shiftKey) editor.redo()
  else editor.undo()
}

function Starters({ editor }: { editor: Editor }): ReactElement {
  return (
    <div className="field">
      Or start from a set
      <div className="actions">
        {TILE_SETS.map((name) => (
          <Button
            key={name}
            onClick={() => editor.addFaces(tileSets[name].slice(0, USUAL_FACES).map(faceOf))}
          >
            {TILE_SET_NAMES[name]}
          </Button>
        ))}
      </div>
    </div>
  )
}

/** The title and the ladder. */
export function TilesCard({ game, editor }: { game: MadeGame; editor: Editor }): ReactElement {
  const { undoable, redoable, addWords, addPictures, reading } = editor
  const words = typedWords.use()
  const wordBox = useRef<HTMLTextAreaElement>(null)
  useWindowEvent('paste', (event) => paste(event, editor))
  useWindowEvent('keydown', (event) => undoByKey(event, editor))

  const history = (
    <div className="row">
      <Button disabled={!undoable.length} onClick={editor.undo}>
        Undo edit
      </Button>
      <Button aria-label="Redo edit" disabled={!redoable.length} onClick={editor.redo}>
        Redo
      </Button>
      <p role="status" className="visually-hidden">
        {redoable.length > 0 && `${counted(redoable.length, 'edit')} undone.`}
      </p>
    </div>
  )

  return (
    <Card title="Your tiles" className={styles.tiles} aside={history}>
      <label className="field">
        Title
        <input
          className="input"
          dir="auto"
          placeholder="My 2048"
          maxLength={LONGEST_TITLE}
          autoComplete="off"
          value={game.title}
          onChange={({ target }) => editor.setTitle(target.value, target)}
        />
      </label>
      <FaceList faces={game.faces} editor={editor} />
      <p role="status" className="note">
        {reading ? `Reading ${counted(reading, 'picture')}…` : adviceOn(game)}
      </p>
      <Message lines={editor.problems} onClose={editor.dismiss} />
      <FileButton className={styles.pictures} accept="image/*" multiple onPick={addPictures}>
        <Icon name="picture" size={28} />
        <strong>Add pictures</strong>{' '}
        <span className="note">Pick, drop or paste many at once. They stay on your device.</span>
      </FileButton>
      <div className={styles.words}>
        <label className="field">
          Words or emoji, one a line
          <textarea
            ref={wordBox}
            className="input"
            dir="auto"
            rows={3}
            placeholder={'🥚 Egg\n🐣 Chick\n🐔 Hen'}
            value={words}
            onChange={({ target }) => typedWords.set(target.value)}
          />
        </label>
        <Button
          className={words && 'primary'}
          onClick={() => (words ? typedWords.set(addWords(words)) : wordBox.current!.focus())}
        >
          Add
        </Button>
      </div>
      {!game.faces.length && <Starters editor={editor} />}
    </Card>
  )
}
