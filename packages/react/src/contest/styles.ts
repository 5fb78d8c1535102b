// The inline styles that a player's page shares with the organiser's.
import type { CSSProperties } from 'react'
import { ACCENT, ON_ACCENT, TINT } from '../inline-styles'

export const PRIMARY: CSSProperties = { background: ACCENT, color: ON_ACCENT }
export const SECONDARY: CSSProperties = { flex: 'none', background: TINT, fontSize: 14 }

export const WRAPPING_ROW: CSSProperties = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 8,
}

export const ELLIPSIS: CSSProperties = {
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
}

/** A small heading above a name or a figure. */
export const CAPTION: CSSProperties = { fontSize: 13, fontWeight: 600, opacity: 0.8 }

export const LABEL: CSSProperties = { display: 'grid', gap: 4, fontWeight: 600 }

export const INPUT: CSSProperties = {
  width: '100%',
  minWidth: 0,
  minHeight: 44,
  padding: '0 12px',
  border: '1px solid #868ca3',
  borderRadius: 8,
  background: 'light-dark(#fff, #0004)',
  color: 'inherit',
  // A phone zooms in on a field with smaller text.
  font: 'inherit',
  fontSize: 16,
  fontWeight: 400,
}

export const CHECKBOX_LABEL: CSSProperties = {
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  minHeight: 44,
}
export const CHECKBOX: CSSProperties = { flex: 'none', width: 24, height: 24, margin: 0 }

export const TABLE: CSSProperties = {
  width: '100%',
  margin: 0,
  borderCollapse: 'collapse',
  font: 'inherit',
  fontVariantNumeric: 'tabular-nums',
}
export const CELL: CSSProperties = {
  padding: '6px 8px',
  border: 0,
  textAlign: 'end',
  fontWeight: 'inherit',
}
export const TEXT_CELL: CSSProperties = {
  ...CELL,
  width: '60%',
  textAlign: 'start',
  overflowWrap: 'anywhere',
}

/** While there is no board, the notice shows below the lobby's button, and above the leaderboard. */
export const NOTICE_ORDER = 1
export const LIST_ORDER = 2
