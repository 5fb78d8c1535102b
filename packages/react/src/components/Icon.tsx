import type { ReactElement } from 'react'

/** A stroked 24 by 24 path. The stylesheet turns and mirrors it for its button. */
export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg data-2048="icon" viewBox="0 0 24 24" width="20" height="20" aria-hidden>
      <path d={path} />
    </svg>
  )
}
