import type { ReactElement } from 'react'

export interface ChoiceProps<T> {
  label: string
  options: readonly T[]
  value: T
  /** The text of an option. */
  textOf?: (option: T) => string
  onChange: (option: T) => void
}

/** A row of buttons, of which one is pressed. */
export function Segments<T extends string>(
  props: ChoiceProps<T> & { className?: string },
): ReactElement {
  const { label, options, value, textOf = String, onChange, className = '' } = props
  return (
    <div role="group" aria-label={label} className={`segments ${className}`}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {textOf(option)}
        </button>
      ))}
    </div>
  )
}
