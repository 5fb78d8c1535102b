import { createContext, useContext, type Context, type CSSProperties, type ReactNode } from 'react'
import { isLeaving } from '../animation/play'
import type { ShownTile } from '../headless/use-tiles'
import { useGameContext } from '../page/context'
import { Face } from '../tile-sets/Face'

/** Whether numbers are set large and scaled down, to get past a browser's minimum font size. */
export const ScaledNumbers: Context<boolean> = /* @__PURE__ */ createContext(false)

interface TileProps {
  [data: `data-${string}`]: string | number
  style?: CSSProperties
  children: ReactNode
}

/** The props that make an element a tile. */
export function useTileProps(tile: ShownTile): TileProps {
  const { faces, renderTile } = useGameContext('TileView')
  const scaled = useContext(ScaledNumbers)
  const face = faces?.get(tile.value)
  const number = scaled ? <span data-2048="scaled">{tile.value}</span> : tile.value
  return {
    'data-2048': isLeaving(tile) ? 'parent' : 'tile',
    'data-value': tile.value,
    'data-level': tile.level,
    'data-row': tile.row,
    'data-column': tile.column,
    'data-digits': String(tile.value).length,
    style: face?.style,
    children: renderTile ? renderTile(tile) : face ? <Face {...face} /> : number,
  }
}
