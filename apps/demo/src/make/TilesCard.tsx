import { valueOfLevel } from '@2048/react/core'
import * as tileSets from '@2048/react/tile-sets'
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react'
import { MERGES, openCells } from '../embed/board-rules'
import { TILE_SET_NAMES, TILE_SETS } from '../settings/settings'
import { FileButton } from '../site/files'
import { count, counted } from '../site/format'
import { Icon } from '../site/Icon'
import { stored } from '../site/stored'
import { FaceList } from './FaceList'
import { faceOf, LEAST_FACES, LONGEST_TITLE, targetOf, tileSetOf, type MadeGame } from './made-game'
import styles from './make.module.css'
import type { Editing } from './use-editing'

/** Words that are typed and not yet added. */
const typedWords = stored(
  'site:make-words:1',
  (json) => (typeof json === 'string' ? json : ''),
  'sessionStorage',
)

/** As many as the usual game has. */
const USUAL_FACES = 11

/** What the ladder comes to for a player. */
function adviceOn(game: MadeGame): string {
  const { faces, merge } = game
  const target = targetOf(game)
  if (!target) {
    return `Add ${LEAST_FACES} tiles or more, the lowest first. Making the last one wins. The usual game has ${USUAL_FACES}.`
  }
  const highest = MERGES[merge].highestLevel(openCells(game))
  if (faces.length > highest) {
    return `Nobody can get past tile ${highest} on this board. Choose a larger one, or fewer tiles.`
  }
  // Each move brings one tile, and one in ten is worth two of the lowest.
  const moves = Math.ceil(target / (1.1 * valueOfLevel(1, { merge })))
  const goal = tileSetOf(game)!.at(-1)!.name
  return `Making “${goal}” wins, which takes about ${count(Number(moves.toPrecision(2)))} moves.`
}

/** Pictures can be pasted anywhere, and words anywhere but in a field, which takes them itself. */
function usePaste(onPictures: (files: File[]) => void, onWords: (text: string) => void): void {
  const paste = useEffectEvent((event: ClipboardEvent) => {
    const files = [...event.clipboardData!.files]
    const text = event.clipboardData!.getData('text/plain')
    if (text && (event.target as Element).matches('input, textarea')) return
    event.preventDefault()
    // A spreadsheet copies its cells as lines of text, and as one picture of them too.
    const isList = files.length <= 1 && text.trim().includes('\n')
    if (files.length && !isList) onPictures(files)
    else onWords(text)
  })
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => paste(event)
    document.addEventListener('paste', listener)
    return () => document.removeEventListener('paste', listener)
  }, [])
}

function Starters({ editing }: { editing: Editing }): ReactElement {
  return (
    <div className="field">
      Or start from a set
      <div className={styles.starters}>
        {TILE_SETS.map((name) => (
          <button
            key={name}
            type="button"
            className="button"
            onClick={() =>
              editing.change({ faces: tileSets[name].slice(0, USUAL_FACES).map(faceOf) })
            }
          >
            {TILE_SET_NAMES[name]}
          </button>
        ))}
      </div>
    </div>
  )
}

/** The title and the ladder. */
export function TilesCard({ game, editing }: { game: MadeGame; editing: Editing }): ReactElement {
  const { change, undo, addWords, addPictures, waiting, refusals } = editing
  const words = typedWords.use()
  const wordBox = useRef<HTMLTextAreaElement>(null)
  usePaste(addPictures, addWords)

  return (
    <section className="card" aria-labelledby="tiles">
      <div className={styles.heading}>
        <h2 id="tiles">Your tiles</h2>
        <button type="button" className="button" aria-disabled={!undo} onClick={undo}>
          Undo edit
        </button>
      </div>
      <label className="field">
        Title
        <input
          className="input"
          dir="auto"
          placeholder="My 2048"
          maxLength={LONGEST_TITLE}
          autoComplete="off"
          value={game.title}
          onChange={({ target }) => change({ title: target.value }, target)}
        />
      </label>
      <FaceList faces={game.faces} editing={editing} />
      <p role="status" className="note">
        {waiting ? `Reading ${counted(waiting, 'picture')}…` : adviceOn(game)}
      </p>
      {refusals.length > 0 && (
        <div role="alert" className="problem">
          {refusals.map((refusal, index) => (
            <p key={index}>{refusal}</p>
          ))}
        </div>
      )}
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
        <button
          type="button"
          className={`button ${words ? 'primary' : ''}`}
          onClick={() => (words ? typedWords.set(addWords(words)) : wordBox.current!.focus())}
        >
          Add
        </button>
      </div>
      {!game.faces.length && <Starters editing={editing} />}
    </section>
  )
}
