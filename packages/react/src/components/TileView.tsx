import { Slot } from '@radix-ui/react-slot'
import {
  cloneElement,
  forwardRef,
  isValidElement,
  type ComponentPropsWithoutRef,
  type PropsWithChildren,
  type ReactElement,
} from 'react'
import type { ShownTile } from '../headless/use-tiles'
import { useTileProps } from './use-tile-props'

/** The props of `TileView`. Any other prop goes to the tile's element. */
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
