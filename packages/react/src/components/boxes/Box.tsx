import { forwardRef, type ComponentPropsWithoutRef } from 'react'

interface Content {
  /** The number's `data-2048`. */
  kind: string
  heading: string
  text: string
  /** Whether the round is about to end. */
  urgent?: boolean
}

/** A number under its heading. */
export const Box = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'> & Content
>(function Box({ kind, heading, text, urgent, children, ...props }, ref) {
  return (
    <div {...props} ref={ref} data-2048="stat" data-urgent={urgent ? '' : undefined}>
      <div data-2048="label">{heading}</div>
      <div data-2048={kind} data-digits={text.length}>
        {text}
      </div>
      {children}
    </div>
  )
})
