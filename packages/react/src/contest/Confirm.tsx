import type { CSSProperties, ReactElement } from 'react'
import { PRIMARY } from './styles'

/** A `ref` for an element that takes the place of the one that had the focus. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus()

interface ConfirmProps {
  /** The first button's `data-2048`. */
  kind: string
  label: string
  cancel: string
  confirm: string
  isAsking: boolean
  onToggle(): void
  onConfirm(): void
  style?: CSSProperties
}

/** A button that asks first. Cancel takes its place, which is where a double click lands. */
export function Confirm(props: ConfirmProps): ReactElement {
  const { kind, label, cancel, confirm, isAsking, onToggle, onConfirm, style } = props
  return (
    <>
      <button
        type="button"
        data-2048={kind}
        aria-expanded={isAsking}
        onClick={onToggle}
        style={style}
      >
        {isAsking ? cancel : label}
      </button>
      {isAsking && (
        <button
          type="button"
          data-2048="confirm"
          onClick={onConfirm}
          style={{ ...style, ...PRIMARY, flex: '0 1 auto' }}
        >
          {confirm}
        </button>
      )}
    </>
  )
}
