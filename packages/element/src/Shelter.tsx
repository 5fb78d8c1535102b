import { Component, Suspense, type ReactNode } from 'react'

interface ShelterProps {
  /** While this is pending, the children keep their state and none of their effects run. */
  away?: Promise<void>
  onFault(error: unknown): void
  children: ReactNode
}

function Wait({ until }: { until?: Promise<void> }): null {
  if (until) throw until
  return null
}

/** Keeps a game alive while its element is off the page, and catches what its rendering throws. */
export class Shelter extends Component<ShelterProps, { failed?: ReactNode }> {
  override state: { failed?: ReactNode } = {}

  override componentDidCatch(error: unknown): void {
    this.setState({ failed: this.props.children })
    this.props.onFault(error)
  }

  override render(): ReactNode {
    const { away, children } = this.props
    return (
      <Suspense>
        {children === this.state.failed ? null : children}
        <Wait until={away} />
      </Suspense>
    )
  }
}
