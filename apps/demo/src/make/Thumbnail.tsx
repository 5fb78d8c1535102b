import type { ReactElement } from 'react'
import { inkOn } from '../embed/look'
import { tileOf, type Face, type MadeGame } from '../made/made-game'
import styles from './faces.module.css'

/** A face, small: its picture, its emoji or the start of its name. */
export function Thumbnail({ face, index }: { face: Face; index: number }): ReactElement {
  const { name, image, text, background } = tileOf(face, index)
  const style = background ? { background, color: inkOn(background) } : undefined
  return (
    <span className={styles.thumbnail} style={style} aria-hidden translate="no">
      {image ? (
        <img src={image} alt="" draggable={false} />
      ) : (
        (text ?? /^\P{L}{1,11}$|^.\p{M}*/u.exec(name)![0])
      )}
    </span>
  )
}

/** A game is known by the tile that wins it. */
export function GameThumbnail({ game: { faces } }: { game: MadeGame }): ReactElement {
  return <Thumbnail face={faces.at(-1) ?? { id: '', name: '?' }} index={faces.length - 1} />
}
