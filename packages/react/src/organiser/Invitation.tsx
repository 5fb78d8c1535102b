import type { ReactElement } from 'react'
import { useLook } from './Page'
import { QrCode } from './QrCode'

interface InvitationProps {
  address: string
  /** Whether it has half of the screen, and not a corner. */
  isLarge?: boolean
}

/** The players' address, to scan and to type. */
export function Invitation({ address, isLarge }: InvitationProps): ReactElement {
  const { labels } = useLook()
  return (
    <div
      style={{
        display: 'flex',
        flexDirection: isLarge ? 'column' : 'row',
        alignItems: 'center',
        gap: '0.8em',
        textAlign: isLarge ? 'center' : 'start',
      }}
    >
      <QrCode text={address} label={labels.scanToJoin} size={isLarge ? '19em' : '6em'} />
      <div style={{ minWidth: 0, fontSize: isLarge ? '1.4em' : '1em' }}>
        <div aria-hidden>{labels.scanToJoin}</div>
        <bdi
          data-2048="address"
          style={{ fontSize: '1.2em', fontWeight: 800, overflowWrap: 'anywhere' }}
        >
          {/* A browser tries plain HTTP by itself where there is no HTTPS. */}
          {address.replace(/^https?:\/\/|\/$/g, '')}
        </bdi>
      </div>
    </div>
  )
}
