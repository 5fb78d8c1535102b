import { Board2048, TileView, useTiles } from '@2048/react'
import '@2048/react/styles.css'
import './flipping.css'

function FlippingTiles() {
  return useTiles().map((tile) => <TileView key={tile.id} tile={tile} className="flipping" />)
}

export function Flipping() {
  return <Board2048 seed="flip" startTiles={8} tiles={<FlippingTiles />} />
}
