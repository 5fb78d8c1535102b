import type { Locale } from '@2048/react'

/**
 * A whole number with thousands separators. `toLocaleString` would first load the browser's locale
 * data, which holds up the first move by a tenth of a second on a slow phone.
 */
export function count(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** With it, a board writes a score as the rest of the site does. */
export const ENGLISH: Locale = { lang: 'en', dir: 'ltr', labels: {}, formatNumber: count }

export function counted(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`
}

export function sizeName({ rows, columns }: { rows: number; columns: number }): string {
  return `${rows} × ${columns}`
}

export function capitalised(text: string): string {
  return text[0]!.toUpperCase() + text.slice(1)
}

/** Text that stays on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(' ', '\u00a0')
}

/** A moment's date where the visitor is, as in "Jan 2, 2030". */
export function dateName(time: number): string {
  return new Date(time).toLocaleDateString('en-US', { dateStyle: 'medium' })
}
