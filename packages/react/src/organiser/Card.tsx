// The panels of the organiser's page, and the requests that their buttons send.
import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react'
import { Confirm, takeFocus } from '../contest/Confirm'
import type { Reply } from '../contest/server'
import { SECONDARY } from '../contest/styles'
import { PANEL, STACK } from '../inline-styles'
import { useLook } from './Page'
import { troubleOf } from './Trouble'

/** Sends one of the organiser's changes. */
export type Send = (path: string, content?: object) => Promise<Reply<unknown>>

export interface Outcome {
  /** What came of the latest request, in words. */
  message: string
  /** Resolves to whether it succeeded. `invalid` replaces the words for a request of the wrong shape. */
  run(
    request: () => Promise<Reply<unknown>>,
    words?: { done?: string; invalid?: string },
  ): Promise<boolean>
}

/** One request at a time, so that a double click sends one. */
export function useOutcome(): Outcome {
  const { labels } = useLook()
  const [message, setMessage] = useState('')
  const isPending = useRef(false)
  return {
    message,
    async run(request, { done = '', invalid } = {}) {
      if (isPending.current) return false
      isPending.current = true
      setMessage('')
      const reply = await request()
      isPending.current = false
      if (reply.value) setMessage(done)
      // Nothing sends it again, so the words must not say that something does.
      else if (reply.failure) setMessage(labels.contestFailed)
      else
        setMessage(
          (reply.refusal?.code === 'invalid-request' && invalid) || troubleOf(reply, labels),
        )
      return !!reply.value
    },
  }
}

interface CardProps {
  heading: ReactNode
  /** For a card that takes the place of the button that was pressed. */
  takesFocus?: boolean
  /** It is shown and spoken at the card's foot. */
  message?: string
  children: ReactNode
}

export function Card({ heading, takesFocus, message, children }: CardProps): ReactElement {
  const id = useId()
  return (
    <section aria-labelledby={id} style={{ ...PANEL, ...STACK, flex: 'none', padding: 16 }}>
      <h2
        id={id}
        ref={takesFocus ? takeFocus : undefined}
        tabIndex={-1}
        style={{
          margin: 0,
          outline: 0,
          color: 'inherit',
          font: 'inherit',
          fontSize: 18,
          fontWeight: 700,
          overflowWrap: 'anywhere',
        }}
      >
        {heading}
      </h2>
      {children}
      <strong data-2048={message ? 'outcome-notice' : 'spoken'} role="status">
        {message}
      </strong>
    </section>
  )
}

interface AskFirstProps {
  kind: string
  label: string
  /** Left out while the same button does something harmless, such as unblocking. */
  confirm?: string
  action(): void
}

/** A button for what cannot be taken back. */
export function AskFirst({ action, ...words }: AskFirstProps): ReactElement {
  const { labels } = useLook()
  const [isAsking, setAsking] = useState(false)
  return (
    <Confirm
      {...words}
      cancel={labels.cancel}
      isAsking={isAsking}
      onToggle={() => setAsking(!isAsking)}
      onConfirm={() => {
        setAsking(false)
        action()
      }}
      style={SECONDARY}
    />
  )
}
