import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react'

interface CardProps extends ComponentProps<'section'> {
  title: string
  /** What stands beside the title. */
  aside?: ReactNode
}

/** A part of a page. Its heading can take the focus of a control that has gone. */
export function Card({
  title,
  aside,
  className = '',
  children,
  ...props
}: CardProps): ReactElement {
  const titleId = useId()
  return (
    <section className={`card ${className}`} aria-labelledby={titleId} {...props}>
      <div className="heading">
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  )
}

/** Focuses the heading of the card with that id or, if the card has gone too, that of the page. */
export function focusCard(id: string): void {
  const heading = document.querySelector<HTMLElement>(`#${id} h2`) ?? document.querySelector('h1')!
  heading.focus({ preventScroll: true })
}
