import { TileLadder, useGame2048 } from '@2048/react'
import { useEffect, useRef, type ReactElement } from 'react'
import { topTileOf } from '../games/entry'
import styles from './ladder.module.css'

/** The way to the goal in one row, which keeps the game's top tile in view. */
export function Ladder(): ReactElement {
  const ladder = useRef<HTMLOListElement>(null)
  const top = useGame2048(({ game }) => topTileOf(game))
  useEffect(() => {
    const list = ladder.current!
    const rung = list.querySelector<HTMLElement>('[aria-current]')
    list.scrollLeft = rung ? rung.offsetLeft - list.clientWidth / 2 : list.scrollWidth
  }, [top])
  // A row that scrolls must be within the keyboard's reach.
  return <TileLadder ref={ladder} className={styles.ladder} tabIndex={0} />
}
