import { Slot } from '@radix-ui/react-slot'
import {
  cloneElement,
  createContext,
  forwardRef,
  isValidElement,
  useContext,
  type ComponentPropsWithoutRef,
  type Context,
  type CSSProperties,
  type PropsWithChildren,
  type ReactElement,
  type ReactNode,
} from 'react'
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

interface TileViewProps extends ComponentPropsWithoutRef<'div'> {
  /** One of the tiles that `useTiles` returns. */
  tile: ShownTile
  /** Makes the one child the tile's element. If the child is empty, it gets the tile's face. */
  asChild?: boolean
}

/**
 * One tile with the usual look, face and data attributes, standing on its cell. Use it in the
 * `tiles` prop. Children take the place of the face.
 */
export const TileView = /* @__PURE__ */ forwardRef<HTMLDivElement, TileViewProps>(function TileView(
  { tile, asChild, children, style, ...props },
  ref,
): ReactElement {
  const { children: face, style: colours, ...data } = useTileProps(tile)
  const all = { ...props, ...data, 'data-role': tile.role, style: { ...colours, ...style }, ref }
  if (!asChild) return <div {...all}>{children ?? face}</div>
  if (!isValidElement<PropsWithChildren>(children)) {
    throw new Error('With asChild, TileView needs exactly one element as its child.')
  }
  return <Slot {...all}>{cloneElement(children, {}, children.props.children ?? face)}</Slot>
})
