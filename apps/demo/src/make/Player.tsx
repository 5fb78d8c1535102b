'use client'

import { Board2048, DirectionPad, TileLadder } from '@2048/react'
import { ShareButton } from '@2048/react/share'
import { useEffect, useMemo, type ReactElement } from 'react'
import { showsPad } from '../settings/settings'
import { useKeyProps } from '../settings/use-key-props'
import { pathTo } from '../site/paths'
import { useHash } from '../site/use-hash'
import { editPath, linkTo, useAddressedGame } from './address'
import styles from './make.module.css'
import { gamePropsOf, hasPictures, storageKeyOf, titleOf, type MadeGame } from './made-game'

function Game({ game, isKept }: { game: MadeGame; isKept: boolean }): ReactElement {
  const title = titleOf(game)
  const props = useMemo(() => gamePropsOf(game), [game])
  const pad = showsPad.use()
  const hash = useHash()!

  useEffect(() => {
    document.title = title
  }, [title])

  return (
    <div className={styles.player}>
      <h1 dir="auto">{title}</h1>
      <Board2048 {...props} {...useKeyProps()} storageKey={storageKeyOf(game)} autoFocus>
        {pad && <DirectionPad />}
        <TileLadder />
        <ShareButton title={title} url={hasPictures(game) ? undefined : linkTo(game)} />
      </Board2048>
      <div className="choices">
        <a className="button link" href={editPath(hash)}>
          {isKept ? 'Edit' : 'Edit a copy'}
        </a>
        <a className="button link" href={pathTo('/make/')}>
          Make your own
        </a>
      </div>
    </div>
  )
}

/** The page on which a made game is played. */
export function Player(): ReactElement {
  const addressed = useAddressedGame()
  if (!addressed) return <h1 className="visually-hidden">A made game</h1>
  const { id, game, isKept, problem } = addressed
  if (game) return <Game key={id} game={game} isKept={isKept} />
  return (
    <div className="page">
      <h1>No game to play</h1>
      <p role="alert" className="problem">
        {problem ?? 'This address names no game. Copy the whole link.'}
      </p>
      <p>
        <a href={pathTo('/make/')}>Make your own 2048</a>
      </p>
    </div>
  )
}
