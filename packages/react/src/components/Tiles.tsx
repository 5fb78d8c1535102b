import { memo, useRef, useState, type ReactElement, type RefObject } from 'react'
import { flushSync } from 'react-dom'
import { isLeaving, playMotion, stopMotion, type Flights } from '../animation/play'
import { usePace } from '../animation/timing'
import { sameTile, useTiles, type ShownTile } from '../headless/use-tiles'
import { useGameContext } from '../page/context'
import { useBeforePaint } from '../use-before-paint'
import { ScaledNumbers, useTileProps } from './use-tile-props'

const PlainTile = /* @__PURE__ */ memo(
  function PlainTile({ tile }: { tile: ShownTile }) {
    return <div {...useTileProps(tile)} />
  },
  // By value, since every change makes new objects of tiles that stood still.
  ({ tile: a }, { tile: b }) =>
    a.level === b.level && isLeaving(a) === isLeaving(b) && sameTile(a, b),
)

/** The built-in tiles. They stand on their cells at once; animation only offsets them for a moment. */
function SlidingTiles({ layer }: { layer: RefObject<Element | null> }): ReactElement[] {
  const tiles = useTiles()
  const flights = useRef<Flights>(new Map())
  const pace = usePace(layer)
  const [settled, setSettled] = useState<typeof tiles>()

  useBeforePaint(() => () => stopMotion(flights.current), [])

  useBeforePaint(() => {
    let isCurrent = true
    const settle = (): void => {
      if (isCurrent && tiles.some(isLeaving)) setSettled(tiles)
    }
    if (pace.current) {
      // At once, so that the leaving tiles go in the frame that ends the animation.
      const onRest = (): void => flushSync(settle)
      flights.current = playMotion(layer.current!, tiles, flights.current, pace.current, onRest)
    } else {
      stopMotion(flights.current)
      settle()
    }
    return () => {
      isCurrent = false
    }
  }, [tiles, pace, layer])

  return tiles
    .filter((tile) => settled !== tiles || !isLeaving(tile))
    .map((tile) => <PlainTile key={tile.id} tile={tile} />)
}

/** The stylesheet asks for a font of 1px on the probe, and puts a digit's width in its scroll margin. */
function hasMinimumFontSize(probe: Element): boolean {
  return parseFloat(getComputedStyle(probe).scrollMarginTop) > 2
}

/** The layer over the cells. It holds the host's `tiles`, or else the built-in ones. */
export function Tiles(): ReactElement {
  const { tiles } = useGameContext('Board')
  const layer = useRef<HTMLDivElement>(null)
  const probe = useRef<HTMLDivElement>(null)
  const [scaled, setScaled] = useState(false)

  useBeforePaint(() => setScaled(hasMinimumFontSize(probe.current!)), [])

  return (
    <ScaledNumbers.Provider value={scaled}>
      <div ref={layer} data-2048="tiles">
        {tiles || <SlidingTiles layer={layer} />}
      </div>
      <div ref={probe} data-2048="probe" hidden />
    </ScaledNumbers.Provider>
  )
}
