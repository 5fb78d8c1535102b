import type { ReactElement, ReactNode } from 'react'

/** With nothing to say, it is not shown. */
export function Problem({ children }: { children?: ReactNode }): ReactElement | null {
  return children ? (
    <p role="alert" className="problem">
      {children}
    </p>
  ) : null
}
