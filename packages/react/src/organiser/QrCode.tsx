import { useMemo, type ReactElement } from 'react'
import { encode } from 'uqr'

interface QrCodeProps {
  text: string
  /** Its accessible name. */
  label: string
  /** A CSS length. */
  size: string
}

/** Black on white in any theme, since not every camera reads the reverse. */
export function QrCode({ text, label, size }: QrCodeProps): ReactElement {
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
      aria-label={label}
      viewBox={`0 0 ${modules} ${modules}`}
      shapeRendering="crispEdges"
      style={{ flex: 'none', width: size, maxWidth: '100%', borderRadius: '4%' }}
    >
      <rect width={modules} height={modules} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  )
}
