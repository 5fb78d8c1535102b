import { Board2048 } from '@2048/react'
import { levelOf, type Tile } from '@2048/react/core'
import '@2048/react/styles.css'

const asPower = ({ value }: Tile) => (
  <span>
    2<sup>{levelOf(value)}</sup>
  </span>
)

export function Powers() {
  return <Board2048 renderTile={asPower} fourChance={0} />
}
