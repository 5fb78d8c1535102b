import { useState, type ReactElement } from 'react'
import { SECONDARY } from '../contest/styles'
import { PANEL, STACK } from '../inline-styles'
import { useLook } from './Page'
import { QrCode } from './QrCode'

/** This page's address as a QR code, since nobody types a key into a phone. It shows only when asked for. */
export function OnPhone(): ReactElement {
  const { labels } = useLook()
  const [isShown, setShown] = useState(false)
  return (
    <div style={{ ...PANEL, ...STACK, flex: 'none', justifyItems: 'start', padding: 16 }}>
      <button
        type="button"
        data-2048="on-phone"
        aria-expanded={isShown}
        onClick={() => setShown(!isShown)}
        style={SECONDARY}
      >
        {labels.onPhone}
      </button>
      <div style={{ fontSize: 13 }}>{labels.keepSecret}</div>
      {isShown && <QrCode text={location.href} label={labels.onPhone} size="220px" />}
    </div>
  )
}
