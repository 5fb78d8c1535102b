import type { ComponentProps, ReactElement } from 'react'
import { Icon, type IconName } from './Icon'

/**
 * It submits no form. One that is `disabled` can still have focus, which would otherwise be lost
 * when a press disables it.
 */
export function Button({
  className = '',
  disabled,
  onClick,
  ...props
}: ComponentProps<'button'>): ReactElement {
  return (
    <button
      type="button"
      {...props}
      className={`button ${className}`}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    />
  )
}

interface IconButtonProps extends ComponentProps<'button'> {
  icon: IconName
  label: string
}

export function IconButton({ icon, label, ...props }: IconButtonProps): ReactElement {
  return (
    <Button className="quiet" aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </Button>
  )
}
