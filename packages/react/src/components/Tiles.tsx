import type { Game, Tile } from '@2048/core'
import { memo, useRef, useState, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { listen } from '../listen'
import { planMotion, sameTile, type Sprite } from '../motion/plan'
import { playMotion, type Flights } from '../motion/play'
import { useGameContext, type GameContext } from '../bindings/context'
import { useGame2048 } from '../bindings/use-game-2048'
import { useBeforePaint } from '../use-before-paint'

interface TileViewProps extends Pick<GameContext, 'renderTile'> {
  tile: Tile
  isParent: boolean
}

const TileView = /* @__PURE__ */ memo(
  function TileView({ tile, isParent, renderTile }: TileViewProps) {
    return (
      <div
        data-2048={isParent ? 'parent' : 'tile'}
        data-value={tile.value}
        data-row={tile.row}
        data-column={tile.column}
        data-digits={String(tile.value).length}
      >
        {renderTile ? renderTile(tile) : tile.value}
      </div>
    )
  },
  // By value, since undo and a host's store both copy tiles that did not change.
  (a, b) => a.isParent === b.isParent && a.renderTile === b.renderTile && sameTile(a.tile, b.tile),
)

interface Scene {
  game: Game
  sprites: Sprite[]
}

/** The moving tiles. They stand on their cells at once; animation only offsets them for a moment. */
export function Tiles(): ReactElement {
  const { renderTile } = useGameContext('Board')
  const game = useGame2048((state) => state.game)
  const layer = useRef<HTMLDivElement>(null)
  const flights = useRef<Flights>(new Map())
  const [scene, setScene] = useState<Scene>(() => ({
    game,
    sprites: planMotion(game, game),
  }))
  const [settled, setSettled] = useState<Scene>()
  if (scene.game !== game) setScene({ game, sprites: planMotion(scene.game, game) })

  useBeforePaint(() => {
    // Effects run again when a hidden <Activity> is shown, by which time the parents are gone.
    if (layer.current!.children.length !== scene.sprites.length) return
    flights.current = playMotion(layer.current!, scene.sprites, flights.current)
    const merge = scene.sprites.find(({ role }) => role === 'merged')
    if (!merge) return
    const pop = flights.current.get(merge.tile.id)?.scale
    const settle = (): void => setSettled(scene)
    // At once, so that the parents leave in the frame that ends the animation.
    if (pop) return listen(pop, ['finish'], () => flushSync(settle))
    settle()
  }, [scene])

  return (
    <div ref={layer} data-2048="tiles">
      {scene.sprites.map(
        ({ tile, role }) =>
          (role !== 'parent' || settled !== scene) && (
            <TileView
              key={tile.id}
              tile={tile}
              isParent={role === 'parent'}
              renderTile={renderTile}
            />
          ),
      )}
    </div>
  )
}
