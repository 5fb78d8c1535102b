import { powerUpsLeft } from '@2048/core'
import { POWER_UPS } from '@2048/core/internal'
import {
  forwardRef,
  useEffect,
  useState,
  type ComponentPropsWithoutRef,
  type ReactElement,
} from 'react'
import { useGameContext } from '../page/context'
import { useGame2048 } from '../headless/use-game-2048'
import { useSelected } from '../headless/use-selected'
import { canPick } from '../controller/actions'
import { earnedBetween } from '../controller/turn-events'
import type { PowerUpKind } from '../types'
import { Button, Icon, type ButtonProps } from './Button'

const ICONS: Record<PowerUpKind, string> = {
  swap: 'm16 3 4 4-4 4M20 7H5m3 14-4-4 4-4M4 17h15',
  remove: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3m2 5 6 6m0-6-6 6',
}

/** The props of a power-up's button. */
export interface PowerUpProps extends ButtonProps {
  /** Which power-up it is. */
  kind: PowerUpKind
}

/** The number of charges. It is mounted anew with each one earned, which plays its animation. */
function Charges({ kind, count }: { kind: PowerUpKind; count: number }): ReactElement {
  const { controller, formatNumber } = useGameContext('PowerUpButton')
  const [earnings, setEarnings] = useState(0)
  useEffect(
    () =>
      controller.listen((event) => {
        if (event.type !== 'shown' || !['turn', 'autoplay'].includes(event.cause!)) return
        const earned = earnedBetween(event.before, controller.getApi().game)
        if (earned.includes(kind)) setEarnings((count) => count + 1)
      }),
    [controller, kind],
  )
  return (
    <span key={earnings} data-2048="charges" data-earned={earnings ? '' : undefined} aria-hidden>
      {formatNumber(count)}
    </span>
  )
}

export const PowerUp = /* @__PURE__ */ forwardRef<HTMLButtonElement, PowerUpProps>(
  function PowerUpButton({ kind, children, ...props }, ref) {
    const { controller, labels } = useGameContext('PowerUpButton')
    if (!POWER_UPS.includes(kind)) {
      throw new TypeError(`PowerUpButton's kind must be "swap" or "remove", but is ${kind}.`)
    }
    const count = useGame2048(({ game }) => powerUpsLeft(game)[kind])
    const rule = useGame2048(({ game }) => game.options.powerUps?.[kind])
    const available = useSelected('PowerUpButton', (state) => canPick(state, kind))
    const isPicking = useSelected('PowerUpButton', ({ picking }) => picking === kind)

    const earning = typeof rule === 'object' && labels.earnedBy(labels.tile(rule.earnedBy))
    const isFull = typeof rule === 'object' && count >= rule.max
    const name = [labels[kind], labels.charges(count), !isFull && earning].filter(Boolean)

    return (
      <Button
        aria-pressed={isPicking}
        {...props}
        ref={ref}
        kind={kind}
        data-charges={count}
        action={() => controller.dispatch({ type: 'pick', kind: isPicking ? undefined : kind })}
        available={available}
      >
        {children ?? (
          <>
            <Icon path={ICONS[kind]} />
            <span data-2048="spoken">{name.join(', ')}</span>
            <span data-2048="power-name" aria-hidden>
              {labels[kind]}
              {earning && (
                <span data-2048="earning" data-full={isFull ? '' : undefined}>
                  {earning}
                </span>
              )}
            </span>
            <Charges kind={kind} count={count} />
          </>
        )}
      </Button>
    )
  },
)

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
