import { useMemo, type ReactElement } from 'react'
import { encode } from 'uqr'
import { useLook } from './Page'

/** Black on white in any theme, since not every camera reads the reverse. */
function QrCode({ text, size }: { text: string; size: string }): ReactElement {
  const { labels } = useLook()
  const { modules, path } = useMemo(() => {
    const { data, size: modules } = encode(text, { ecc: 'M', border: 4 })
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    )
    return { modules, path: squares.join('') }
  }, [text])
  return (
    <svg
      data-2048="qr"
      role="img"
      aria-label={labels.scanToJoin}
      viewBox={`0 0 ${modules} ${modules}`}
      shapeRendering="crispEdges"
      style={{ flex: 'none', width: size, maxWidth: '100%', borderRadius: '4%' }}
    >
      <rect width={modules} height={modules} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  )
}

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
      <QrCode text={address} size={isLarge ? '19em' : '6em'} />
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
