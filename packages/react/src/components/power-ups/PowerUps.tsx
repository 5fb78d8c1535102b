import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../../bindings/context'
import { useGame2048 } from '../../bindings/use-game-2048'
import { POWER_UPS } from '../../controller/turn-events'
import { PowerUp } from './PowerUp'

/** A button for each power-up in force, and then its children. With none it renders nothing. */
export const PowerUps = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function PowerUps({ children, ...props }, ref) {
    const { labels } = useGameContext('PowerUps')
    const rules = useGame2048(({ game }) => game.options.powerUps)
    if (!rules) return null
    return (
      <div role="group" aria-label={labels.powerUps} {...props} ref={ref} data-2048="power-ups">
        {POWER_UPS.map((kind) => rules[kind] !== undefined && <PowerUp key={kind} kind={kind} />)}
        {children}
      </div>
    )
  },
)
