import { useRef, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react'
import { PRIMARY } from './styles'

/** A `ref` for an element that takes the place of the one that had the focus. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus()

interface ConfirmProps {
  /** The first button's `data-2048`. */
  kind: string
  label: string
  cancel: string
  /** Without it, the button has nothing to ask for now, and acts at once. */
  confirm?: string
  isAsking: boolean
  onToggle(): void
  onConfirm(): void
  style?: CSSProperties
}

/** A button that asks first. Cancel takes its place, which is where a double click lands. */
export function Confirm(props: ConfirmProps): ReactElement {
  const { kind, label, cancel, confirm, onToggle, onConfirm, style } = props
  const isAsking = confirm ? props.isAsking : undefined
  const first = useRef<HTMLButtonElement>(null)

  /** The second button is about to go, and must not take the focus with it. */
  function answer(action: () => void): void {
    first.current!.focus()
    action()
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!isAsking || event.key !== 'Escape') return
    // It must not also close a dialog that the page is in.
    event.preventDefault()
    event.stopPropagation()
    answer(onToggle)
  }

  return (
    <>
      <button
        type="button"
        data-2048={kind}
        aria-expanded={isAsking}
        ref={first}
        onClick={confirm ? onToggle : onConfirm}
        onKeyDown={onKeyDown}
        style={style}
      >
        {isAsking ? cancel : label}
      </button>
      {isAsking && (
        <button
          type="button"
          data-2048="confirm"
          onClick={() => answer(onConfirm)}
          onKeyDown={onKeyDown}
          style={{ ...style, ...PRIMARY, flex: '0 1 auto' }}
        >
          {confirm}
        </button>
      )}
    </>
  )
}
