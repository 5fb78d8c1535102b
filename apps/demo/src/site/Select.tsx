import type { ReactElement } from 'react'
import type { ChoiceProps } from './Segments'

interface SelectProps<T> extends ChoiceProps<T> {
  /** Whether it looks like a button, and has its label for screen readers alone. */
  isCompact?: boolean
  disabled?: boolean
}

/** A `value` that is none of the options stands before them. */
export function Select<T extends string | number>(props: SelectProps<T>): ReactElement {
  const { label, options, value, textOf = String, onChange, isCompact, disabled } = props
  const shown = options.includes(value) ? options : [value, ...options]
  const select = (
    // On Back, a browser would otherwise restore a choice that the page no longer has.
    <select
      className={isCompact ? 'button' : 'input'}
      aria-label={isCompact ? label : undefined}
      autoComplete="off"
      disabled={disabled}
      value={value}
      onChange={({ target }) => onChange(shown[target.selectedIndex]!)}
    >
      {shown.map((option) => (
        <option key={option} value={option}>
          {textOf(option)}
        </option>
      ))}
    </select>
  )
  if (isCompact) return select
  return (
    <label className="field">
      {label}
      {select}
    </label>
  )
}
