// The solver's and the contest's panels are styled inline, so that the stylesheet holds nothing of
// theirs. None of them renders on a server, so a strict CSP allows them.
import type { CSSProperties } from 'react'

export const SURFACE = 'var(--g2048-surface, light-dark(var(--_surface)))'
export const ACCENT = 'var(--g2048-accent, light-dark(var(--_accent)))'
export const ON_ACCENT = 'var(--g2048-accent-text, light-dark(var(--_on-accent)))'

export const PANEL: CSSProperties = {
  flex: '1 1 100%',
  minWidth: 0,
  padding: '12px 16px',
  borderRadius: 'calc(var(--g2048-radius, 16px) * 0.625)',
  background: SURFACE,
  color: 'var(--g2048-text, light-dark(var(--_text)))',
  accentColor: ACCENT,
  font: '15px/1.4 var(--g2048-font, ui-rounded, system-ui, sans-serif)',
}

export const STACK: CSSProperties = { display: 'grid', gridTemplateColumns: '100%', gap: 12 }
export const ROW: CSSProperties = { display: 'flex', alignItems: 'center', gap: 8 }

/** The panel has a button's usual colour, so a button on it is tinted. */
export const TINT = '#8890b038'
export const SMALL_BUTTON: CSSProperties = {
  flex: 'none',
  maxWidth: 'max(36%, 96px)',
  background: TINT,
  fontSize: 14,
}
