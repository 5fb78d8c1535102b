import type { ReactElement } from 'react'

interface IconProps {
  /** Stroked, in a 24 by 24 box. */
  path: string
  transform?: string
}

export function Icon({ path, transform }: IconProps): ReactElement {
  return (
    <svg data-2048="icon" viewBox="0 0 24 24" width="20" height="20" aria-hidden>
      <path d={path} transform={transform} />
    </svg>
  )
}
