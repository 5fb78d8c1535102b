import { levelOf, valueOfLevel } from '@2048/core'
import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { useGameContext } from '../page/context'
import { useGame2048 } from '../headless/use-game-2048'
import { Swatch } from './Swatch'
import { topTile } from './tile-set'

interface RungProps {
  level: number
  value: number
  /** The tile of the level below. It is one of the two that make this one, under any rule. */
  below: number
  isTop: boolean
}

function Rung({ level, value, below, isTop }: RungProps): ReactElement {
  const { labels } = useGameContext('TileLadder')
  const name = labels.tile(value)
  const sum = below ? `${labels.tile(value - below)} + ${labels.tile(below)} = ${name}` : name
  return (
    <li data-2048="rung" data-level={level} data-value={value} aria-current={isTop || undefined}>
      <Swatch value={value} level={level} role="img" title={sum} aria-label={sum} />
      {name !== String(value) && <span aria-hidden>{name}</span>}
    </li>
  )
}

/** Any other prop goes to the `<ol>`. */
interface TileLadderProps extends Omit<ComponentPropsWithoutRef<'ol'>, 'children'> {
  /** Keeps each rung a secret until the game has a tile that high. */
  reveal?: boolean
}

/** What merges into what: every tile from the lowest to the target, with the top tile marked. */
export const TileLadder = /* @__PURE__ */ forwardRef<HTMLOListElement, TileLadderProps>(
  function TileLadder({ reveal, ...props }, ref) {
    const { labels } = useGameContext('TileLadder')
    const target = useGame2048((state) => state.game.options.target)
    const merge = useGame2048((state) => state.game.options.merge)
    const top = useGame2048((state) => topTile(state.game))

    const rungs = Array.from({ length: levelOf(target, { merge }) }, (_, index) => {
      const level = index + 1
      const value = valueOfLevel(level, { merge })
      if (!reveal || value <= top) {
        const below = valueOfLevel(index, { merge })
        return <Rung key={level} level={level} value={value} below={below} isTop={value === top} />
      }
      return (
        <li key={level} data-2048="rung" data-secret="">
          <div data-2048="swatch" role="img" aria-label={labels.notReached}>
            ?
          </div>
        </li>
      )
    })

    // Safari drops the role of a list that has no markers.
    return (
      <ol role="list" aria-label={labels.ladder} {...props} ref={ref} data-2048="ladder">
        {rungs}
      </ol>
    )
  },
)
