'use client'

import { Board2048, DirectionPad, TileLadder, useGame2048 } from '@2048/react'
import { undo } from '@2048/react/core'
import { ShareButton } from '@2048/react/share'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import { WIDE } from '../embed/page'
import { gamePropsOf, hasPictures, storageKeyOf, titleOf, type MadeGame } from '../made/made-game'
import { showsPad } from '../settings/settings'
import { useKeyProps } from '../settings/use-key-props'
import { pathTo } from '../site/paths'
import { Problem } from '../site/Problem'
import { useMedia } from '../site/use-media'
import { editPath, linkTo, useAddressedGame, type Addressed } from './address'
import styles from './player.module.css'

/** A win is final, but a saved game that was played on past its win may go on. */
function PastWin({ onChange }: { onChange(isPastWin: boolean): void }): null {
  const isPastWin = useGame2048(({ game }) => game.won && undo(game).won)
  useEffect(() => onChange(isPastWin), [isPastWin, onChange])
  return null
}

function Game({ game, hash, kept }: Addressed & { game: MadeGame }): ReactElement {
  const title = titleOf(game)
  const props = useMemo(() => gamePropsOf(game), [game])
  const isWide = useMedia(WIDE)
  const pad = showsPad.use()
  const [isPastWin, setPastWin] = useState(false)

  return (
    <div className={styles.player} data-wide={isWide}>
      <h1 dir="auto">{title}</h1>
      <Board2048
        {...props}
        {...useKeyProps()}
        fit={isWide ? 'contain' : 'width'}
        storageKey={storageKeyOf(game)}
        allowKeepPlaying={isPastWin}
        autoFocus
      >
        <PastWin onChange={setPastWin} />
        {pad && <DirectionPad />}
        <TileLadder />
        <ShareButton title={title} url={hasPictures(game) ? undefined : linkTo(game)} />
      </Board2048>
      <div className="choices">
        <a className="button link" href={editPath(hash)}>
          {kept ? 'Edit' : 'Edit a copy'}
        </a>
        <a className="button link" href={pathTo('/make/')}>
          Make your own
        </a>
      </div>
    </div>
  )
}

function NoGame({ hash, problem, deleted }: Addressed): ReactElement {
  return (
    <div className="page">
      <h1>No game to play</h1>
      <Problem>{problem ?? 'This address names no game. Copy the whole link.'}</Problem>
      <p>
        <a href={editPath(deleted ? hash : '')}>{deleted ? 'Restore it' : 'Make your own 2048'}</a>
      </p>
    </div>
  )
}

/** The page on which a made game is played. */
export function Player(): ReactElement {
  const addressed = useAddressedGame()
  const game = addressed?.kept ?? addressed?.linked
  return (
    <>
      <title>{game ? titleOf(game) : 'A made game · 2048'}</title>
      {!addressed && <h1 className="visually-hidden">A made game</h1>}
      {addressed &&
        (game ? <Game key={game.id} {...addressed} game={game} /> : <NoGame {...addressed} />)}
    </>
  )
}
