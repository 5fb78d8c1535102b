'use client'

import { Board2048, TileLadder } from '@2048/react'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { BoardFields } from '../embed/BoardFields'
import { keptGames, restoreGame, sync, useKeptGames } from '../made/kept-games'
import { blankGame, copyOf, gamePropsOf, titleOf, type MadeGame } from '../made/made-game'
import { Button } from '../site/Button'
import { Card } from '../site/Card'
import { DropTarget } from '../site/DropTarget'
import { Message } from '../site/Message'
import { Problem } from '../site/Problem'
import { reasonOf } from '../site/refusal'
import { replaceHash } from '../site/use-hash'
import { useWindowEvent } from '../site/use-window-event'
import { keptHash, UNREADABLE, useAddressedGame } from './address'
import { whyUnwinnable } from './advice'
import { editorOf, isReading } from './editor'
import { isGameFile } from './game-file'
import { GiveAway } from './GiveAway'
import styles from './make.module.css'
import { keepAsCopy, openFile, takeVersion } from './open-file'
import { TilesCard } from './TilesCard'
import { YourGames } from './YourGames'

interface CardsProps {
  game: MadeGame
  onOpenFiles(files: File[]): void
}

function Cards({ game, onOpenFiles }: CardsProps): ReactElement {
  const editor = useStore(editorOf(game))
  const props = useMemo(() => gamePropsOf(game), [game])

  function drop(files: File[]): void {
    onOpenFiles(files.filter(isGameFile))
    editor.addPictures(files.filter((file) => !isGameFile(file)))
  }

  return (
    <div className={`columns ${styles.editor}`}>
      <TilesCard game={game} editor={editor} />
      <Card title="The board">
        <BoardFields board={game} onChange={editor.setBoard} />
        <Problem>{whyUnwinnable(game)}</Problem>
      </Card>
      <section className={`card ${styles.live}`} aria-label="Live game">
        <div className="heading">
          <h2 dir="auto">{titleOf(game)}</h2>
          <span className="note">Try it here</span>
        </div>
        <Board2048 {...props}>
          <TileLadder />
        </Board2048>
      </section>
      <GiveAway game={game} editor={editor} />
      <DropTarget onDrop={drop}>Drop pictures, or the file of a game</DropTarget>
    </div>
  )
}

function show(id: string): void {
  location.hash = keptHash(id)
}

const DIFFERS =
  'The file holds another version of this game. The one below is the version in this browser.'

function OtherVersion(props: { version: MadeGame; onClose(): void }): ReactElement {
  const { version, onClose } = props
  const choose = (act: () => unknown) => (): void => {
    act()
    onClose()
  }
  return (
    <Message lines={[DIFFERS]} isQuestion onClose={onClose}>
      <Button onClick={choose(() => takeVersion(version))}>Use the file’s version</Button>
      <Button onClick={choose(() => show(keepAsCopy(version)))}>Keep both</Button>
    </Message>
  )
}

function askIfUnsaved(event: Event): void {
  if (keptGames().pending.length || isReading()) event.preventDefault()
}

const UNKEPT =
  'This browser is not keeping your changes: its storage is full or blocked. Download the file before you leave.'

export function Maker(): ReactElement {
  const addressed = useAddressedGame()
  const { hash, kept, linked, problem, deleted } = addressed ?? {}
  const { games, status, isFailing } = useKeptGames()
  const [unopened, setUnopened] = useState<string[]>([])
  const [versions, setVersions] = useState<MadeGame[]>([])
  const [closedProblem, closeProblem] = useState<string>()

  // An address that names no game of this browser gets a new one, which is never another's id.
  const draft = useMemo(
    () => (hash === undefined ? undefined : linked ? copyOf(linked) : blankGame()),
    [hash, linked],
  )
  const begun = games.find(({ id }) => id === draft?.id)?.game
  const game = begun ?? kept ?? draft

  useEffect(() => {
    if (begun) replaceHash(keptHash(begun.id))
  }, [begun])

  useWindowEvent('beforeunload', askIfUnsaved)

  async function openFiles(files: File[]): Promise<void> {
    setUnopened([])
    for (const file of files) {
      try {
        const { id, otherVersion } = await openFile(file)
        setVersions((others) =>
          others.filter((other) => other.id !== id).concat(otherVersion ?? []),
        )
        show(id)
      } catch (error) {
        setUnopened((others) => [...others, `${file.name} did not open. ${reasonOf(error)}`])
      }
    }
  }

  const version = versions.find(({ id }) => id === game?.id)
  return (
    <div className="page">
      <h1>Make your own 2048</h1>
      <p className="lede">Put your photos, words or emoji on the tiles, then send it to anyone.</p>
      <YourGames current={game?.id} onOpenFiles={openFiles} />
      {(isFailing || status === 'unreadable') && (
        <div className={styles.warning}>
          <Message lines={[isFailing ? UNKEPT : UNREADABLE]}>
            <Button onClick={sync}>Try again</Button>
          </Message>
        </div>
      )}
      {problem && problem !== UNREADABLE && closedProblem !== hash && (
        <Message lines={[problem]} onClose={() => closeProblem(hash)}>
          {deleted && <Button onClick={() => restoreGame(deleted)}>Restore it</Button>}
        </Message>
      )}
      <Message lines={unopened} onClose={() => setUnopened([])} />
      {version && (
        <OtherVersion
          version={version}
          onClose={() => setVersions(versions.filter((other) => other !== version))}
        />
      )}
      {game && <Cards key={game.id} game={game} onOpenFiles={openFiles} />}
    </div>
  )
}
