import {
  forwardRef,
  type ComponentPropsWithoutRef,
  type ElementType,
  type MouseEvent,
  type ReactElement,
} from 'react'
import { useGameContext } from '../page/context'

/** What each kind of button takes, and passes on to `Button`. */
export interface ButtonProps extends ComponentPropsWithoutRef<'button'> {
  /** What to render in place of a `<button>`. `withAsChild` sets it. */
  as?: ElementType
}

interface Behaviour {
  /** Its `data-2048`. */
  kind: string
  action: () => void
  available?: boolean
}

/** A built-in button. One that cannot act stays focusable, so that focus is never dropped. */
export const Button = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps & Behaviour>(
  function Button(
    { as: Element = 'button', kind, action, available = true, onClick, ...props },
    ref,
  ) {
    const { readOnly } = useGameContext('Button')
    const disabled = readOnly || !available
    return (
      <Element
        type="button"
        aria-disabled={disabled || undefined}
        {...props}
        ref={ref}
        data-2048={kind}
        onClick={(event: MouseEvent<HTMLButtonElement>) => {
          // Safari does not focus a clicked button, which would leave the keys with the page.
          event.currentTarget.focus({ preventScroll: true })
          onClick?.(event)
          if (!disabled && !event.defaultPrevented) action()
        }}
      />
    )
  },
)

interface IconProps {
  /** Stroked, in a 24 by 24 box. */
  path: string
}

export function Icon({ path }: IconProps): ReactElement {
  return (
    <svg data-2048="icon" viewBox="0 0 24 24" width="20" height="20" aria-hidden>
      <path d={path} />
    </svg>
  )
}
