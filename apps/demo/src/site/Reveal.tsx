import { animate } from 'framer-motion/dom/mini'
import { useLayoutEffect, useRef, type ComponentProps, type ReactElement } from 'react'
import { prefersStill } from './motion'

/** A `<div>` that rises into place when it mounts. */
export function Reveal(props: ComponentProps<'div'>): ReactElement {
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (prefersStill()) return
    const keyframes = { opacity: [0, 1], translate: ['0 8px', '0 0'] }
    const rise = animate(element.current!, keyframes, { duration: 0.25 })
    return () => rise.cancel()
  }, [])
  return <div {...props} ref={element} />
}
