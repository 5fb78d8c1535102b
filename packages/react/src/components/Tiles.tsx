import { levelOf, type Game, type Tile } from '@2048/core'
import { memo, useRef, useState, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { useGameContext, type GameContext } from '../page/context'
import { useGame2048 } from '../headless/use-game-2048'
import { isLeaving, planMotion, sameTile, type Sprite } from '../animation/plan'
import { playMotion, stopMotion, type Flights } from '../animation/play'
import { usePace } from '../animation/timing'
import { Face } from '../tile-sets/Face'
import type { ShownFace } from '../tile-sets/use-faces'
import { useBeforePaint } from '../use-before-paint'

interface TileViewProps extends Pick<GameContext, 'renderTile'> {
  tile: Tile
  level: number
  face?: ShownFace
  leaving: boolean
  /** Whether the number is set large and scaled down, to get past a minimum font size. */
  scaled: boolean
}

const TileView = /* @__PURE__ */ memo(
  function TileView({ tile, level, face, leaving, scaled, renderTile }: TileViewProps) {
    const number = scaled ? <span data-2048="scaled">{tile.value}</span> : tile.value
    return (
      <div
        data-2048={leaving ? 'parent' : 'tile'}
        data-value={tile.value}
        data-level={level}
        data-row={tile.row}
        data-column={tile.column}
        data-digits={String(tile.value).length}
        style={face?.style}
      >
        {renderTile ? renderTile(tile) : face ? <Face {...face} /> : number}
      </div>
    )
  },
  // By value, since undo and a host's store both copy tiles that did not change.
  (a, b) =>
    a.level === b.level &&
    a.face === b.face &&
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

/** Draws sprites, and plays their motion whenever they are new. */
function Sprites({ game, sprites }: Scene): ReactElement {
  const { faces, renderTile } = useGameContext('Board')
  const layer = useRef<HTMLDivElement>(null)
  const probe = useRef<HTMLDivElement>(null)
  const flights = useRef<Flights>(new Map())
  const pace = usePace(layer)
  const [settled, setSettled] = useState<Sprite[]>()
  const [scaled, setScaled] = useState(false)

  useBeforePaint(() => setScaled(hasMinimumFontSize(probe.current!)), [])
  useBeforePaint(() => () => stopMotion(flights.current), [])

  useBeforePaint(() => {
    let isCurrent = true
    const settle = (): void => {
      if (isCurrent && sprites.some(isLeaving)) setSettled(sprites)
    }
    if (pace.current) {
      // At once, so that the leaving tiles go in the frame that ends the animation.
      const onRest = (): void => flushSync(settle)
      flights.current = playMotion(layer.current!, sprites, flights.current, pace.current, onRest)
    } else {
      stopMotion(flights.current)
      settle()
    }
    return () => {
      isCurrent = false
    }
  }, [sprites, pace])

  const shown = sprites.filter((sprite) => settled !== sprites || !isLeaving(sprite))
  return (
    <>
      <div ref={layer} data-2048="tiles">
        {shown.map((sprite) => (
          <TileView
            key={sprite.tile.id}
            tile={sprite.tile}
            level={levelOf(sprite.tile.value, game.options)}
            face={faces?.get(sprite.tile.value)}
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

/** The moving tiles. They stand on their cells at once; animation only offsets them for a moment. */
export function Tiles(): ReactElement {
  const game = useGame2048((state) => state.game)
  const [scene, setScene] = useState(() => ({ game, sprites: planMotion(game, game) }))
  if (scene.game !== game) setScene({ game, sprites: planMotion(scene.game, game) })
  return <Sprites {...scene} />
}
