'use client'

import { Board2048, TileLadder } from '@2048/react'
import { useMemo, useState, type ReactElement } from 'react'
import { BoardFields } from '../embed/BoardFields'
import { DropTarget } from '../site/DropTarget'
import { keptHash, useAddressedGame } from './address'
import { isGameFile, readGameFile } from './game-file'
import { GiveAway } from './GiveAway'
import { keepGame, newId, useKeptGames } from './kept-games'
import { BLANK_GAME, gamePropsOf, Refusal, titleOf, type MadeGame } from './made-game'
import styles from './make.module.css'
import { TilesCard } from './TilesCard'
import { useEditing } from './use-editing'
import { YourGames } from './YourGames'

interface EditorProps {
  id: string
  game: MadeGame
  onOpenFiles(files: File[]): void
}

function Editor({ id, game, onOpenFiles }: EditorProps): ReactElement {
  const editing = useEditing(id, game)
  const props = useMemo(() => gamePropsOf(game), [game])

  function drop(files: File[]): void {
    onOpenFiles(files.filter(isGameFile))
    void editing.addPictures(files.filter((file) => !isGameFile(file)))
  }

  return (
    <div className={styles.editor}>
      <TilesCard game={game} editing={editing} />
      <section className="card" aria-labelledby="board">
        <h2 id="board">The board</h2>
        <BoardFields board={game} onChange={editing.change} />
      </section>
      <section className={`card ${styles.live}`} aria-label="Live game">
        <div className={styles.heading}>
          <h2 dir="auto">{titleOf(game)}</h2>
          <span className="note">Try it here</span>
        </div>
        <Board2048 {...props}>
          <TileLadder />
        </Board2048>
      </section>
      <GiveAway id={id} game={game} />
      <DropTarget onDrop={drop}>Drop pictures, or the file of a game</DropTarget>
    </div>
  )
}

const UNKEPT =
  'This browser is not keeping your changes: its storage is full or blocked. Download the file before you leave.'

export function Maker(): ReactElement {
  const addressed = useAddressedGame()
  const { games, failing } = useKeptGames()
  const [unopened, setUnopened] = useState<string[]>([])

  async function openFiles(files: File[]): Promise<void> {
    setUnopened([])
    for (const file of files) {
      try {
        const game = await readGameFile(file)
        const same = games.find((kept) => JSON.stringify(kept.game) === JSON.stringify(game))
        const id = same?.id ?? newId()
        void keepGame(id, game)
        location.hash = keptHash(id)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        setUnopened((others) => [...others, `${file.name} did not open. ${error.message}`])
      }
    }
  }

  const problems = [addressed?.problem, ...unopened, failing && UNKEPT].filter(Boolean)
  return (
    <div className="page">
      <h1>Make your own 2048</h1>
      <p className="lede">Put your photos, words or emoji on the tiles, then send it to anyone.</p>
      <YourGames current={addressed?.id} onOpenFiles={openFiles} />
      {problems.length > 0 && (
        <p role="alert" className={`problem ${styles.problems}`}>
          {problems.join(' ')}
        </p>
      )}
      {addressed && (
        <Editor
          key={addressed.id}
          id={addressed.id}
          game={addressed.game ?? BLANK_GAME}
          onOpenFiles={openFiles}
        />
      )}
    </div>
  )
}
