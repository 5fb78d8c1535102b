import type { Game, Tile } from '@2048/core'
import { memo, useRef, useState, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { useGameContext, type GameContext } from '../bindings/context'
import { useGame2048 } from '../bindings/use-game-2048'
import { isLeaving, planMotion, sameTile, type Sprite } from '../motion/plan'
import { playMotion, stopMotion, type Flights } from '../motion/play'
import { useLength } from '../motion/timing'
import { useBeforePaint } from '../use-before-paint'

interface TileViewProps extends Pick<GameContext, 'renderTile'> {
  tile: Tile
  leaving: boolean
  /** Whether the number is set large and scaled down, to get past a minimum font size. */
  scaled: boolean
}

const TileView = /* @__PURE__ */ memo(
  function TileView({ tile, leaving, scaled, renderTile }: TileViewProps) {
    const number = scaled ? <span data-2048="scaled">{tile.value}</span> : tile.value
    return (
      <div
        data-2048={leaving ? 'parent' : 'tile'}
        data-value={tile.value}
        data-row={tile.row}
        data-column={tile.column}
        data-digits={String(tile.value).length}
      >
        {renderTile ? renderTile(tile) : number}
      </div>
    )
  },
  // By value, since undo and a host's store both copy tiles that did not change.
  (a, b) =>
    a.leaving === b.leaving &&
    a.scaled === b.scaled &&
    a.renderTile === b.renderTile &&
    sameTile(a.tile, b.tile),
)

/** The stylesheet asks for a font of 1px on the probe, and puts a digit's width in its scroll margin. */
function hasMinimumFontSize(probe: Element): boolean {
  return parseFloat(getComputedStyle(probe).scrollMarginTop) > 2
}

interface Scene {
  game: Game
  sprites: Sprite[]
}

/** The moving tiles. They stand on their cells at once; animation only offsets them for a moment. */
export function Tiles(): ReactElement {
  const { renderTile } = useGameContext('Board')
  const game = useGame2048((state) => state.game)
  const layer = useRef<HTMLDivElement>(null)
  const probe = useRef<HTMLDivElement>(null)
  const flights = useRef<Flights>(new Map())
  const lengthAt = useLength()
  const [scene, setScene] = useState<Scene>(() => ({ game, sprites: planMotion(game, game) }))
  const [settled, setSettled] = useState<Scene>()
  const [scaled, setScaled] = useState(false)
  if (scene.game !== game) setScene({ game, sprites: planMotion(scene.game, game) })

  useBeforePaint(() => setScaled(hasMinimumFontSize(probe.current!)), [])
  useBeforePaint(() => () => stopMotion(flights.current), [])

  useBeforePaint(() => {
    let isCurrent = true
    const length = lengthAt(layer.current!)
    const settle = (): void => {
      if (isCurrent) setSettled(scene)
    }
    // At once, so that the leaving tiles go in the frame that ends the animation.
    const onGone = (): void => flushSync(settle)
    flights.current = playMotion(layer.current!, scene.sprites, flights.current, length, onGone)
    if (!length && scene.sprites.some(isLeaving)) settle()
    return () => {
      isCurrent = false
    }
  }, [scene, lengthAt])

  const sprites = scene.sprites.filter((sprite) => settled !== scene || !isLeaving(sprite))
  return (
    <>
      <div ref={layer} data-2048="tiles">
        {sprites.map((sprite) => (
          <TileView
            key={sprite.tile.id}
            tile={sprite.tile}
            leaving={isLeaving(sprite)}
            scaled={scaled}
            renderTile={renderTile}
          />
        ))}
      </div>
      <div ref={probe} data-2048="probe" hidden />
    </>
  )
}
