import { Component, type ReactNode } from 'react'

interface Props {
  args: object
  children: ReactNode
}

interface State {
  args?: object
  message?: string
}

/** Shows why the game refused a control's value, until the controls change. */
export class Refusal extends Component<Props, State> {
  override state: State = {}

  static getDerivedStateFromError(error: Error & { code?: string }): State {
    // Any other error is a fault of the story, for Storybook to report.
    if (!error.code) throw error
    return { message: error.message }
  }

  static getDerivedStateFromProps(props: Props, state: State): State | null {
    return props.args === state.args ? null : { args: props.args, message: undefined }
  }

  override render(): ReactNode {
    const { message } = this.state
    if (!message) return this.props.children
    return (
      <p className="host-fault" role="alert">
        {message}
      </p>
    )
  }
}
