import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../bindings/context'
import { useFocusReturn } from './use-focus-return'

interface ButtonProps extends ComponentPropsWithoutRef<'button'> {
  /** Its `data-2048`. */
  kind: string
  action: () => void
  available?: boolean
}

/** A built-in button. One that cannot act stays focusable, so that focus is never dropped. */
export const Button = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { kind, action, available = true, onClick, ...props },
  hostRef,
) {
  const { surface, readOnly } = useGameContext('Button')
  const ref = useFocusReturn(surface, hostRef)
  const disabled = readOnly || !available
  return (
    <button
      type="button"
      aria-disabled={disabled || undefined}
      {...props}
      ref={ref}
      data-2048={kind}
      onClick={(event) => {
        // Safari does not focus a clicked button, which would leave the keys with the page.
        event.currentTarget.focus({ preventScroll: true })
        onClick?.(event)
        if (!disabled && !event.defaultPrevented) action()
      }}
    />
  )
})
