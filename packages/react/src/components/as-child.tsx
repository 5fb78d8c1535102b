import { Slot } from '@radix-ui/react-slot'
import {
  forwardRef,
  type ElementType,
  type ForwardRefExoticComponent,
  type RefAttributes,
} from 'react'

type Part<Props> = ForwardRefExoticComponent<Props & RefAttributes<HTMLButtonElement>>

/** What every public button takes, beside its element's props. */
export interface AsChild {
  /** Makes the one child the button. It gets the behaviour, and keeps its content and its look. */
  asChild?: boolean
}

/**
 * The public form of a button. It is apart from the plain one so that `Controls` and `Overlay`,
 * which never pass `asChild`, do not bring Radix into a host's bundle.
 */
export function withAsChild<Props extends { as?: ElementType }>(
  Plain: Part<Props>,
): Part<Omit<Props, 'as'> & AsChild> {
  const Inner: ElementType = Plain
  const Public = forwardRef<HTMLButtonElement, AsChild>(function Public(
    { asChild, ...props },
    ref,
  ) {
    return <Inner {...props} ref={ref} {...(asChild && { as: Slot, 'data-as-child': '' })} />
  })
  return Public as Part<Omit<Props, 'as'> & AsChild>
}
