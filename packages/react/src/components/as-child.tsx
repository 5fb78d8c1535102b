import { Slot } from '@radix-ui/react-slot'
import {
  forwardRef,
  type ElementType,
  type ForwardRefExoticComponent,
  type RefAttributes,
} from 'react'
import { KeepPlaying, Redo, Restart, Restore, Undo } from './Controls'
import { PowerUp } from './PowerUps'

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
): ForwardRefExoticComponent<Omit<Props, 'as'> & AsChild & RefAttributes<HTMLButtonElement>> {
  const Inner: ElementType = Plain
  const Public = forwardRef<HTMLButtonElement, AsChild>(function Public(
    { asChild, ...props },
    ref,
  ) {
    return <Inner {...props} ref={ref} {...(asChild && { as: Slot, 'data-as-child': '' })} />
  })
  return Public as Part<Omit<Props, 'as'> & AsChild>
}

/** Takes back a turn or, right after a restart, brings the replaced game back. */
export const UndoButton = /* @__PURE__ */ withAsChild(Undo)

/** Plays an undone turn again. */
export const RedoButton = /* @__PURE__ */ withAsChild(Redo)

/** Deals a new game. */
export const RestartButton = /* @__PURE__ */ withAsChild(Restart)

/** Ends the pause after a win. */
export const KeepPlayingButton = /* @__PURE__ */ withAsChild(KeepPlaying)

/** Brings back the game that a restart replaced. */
export const RestoreButton = /* @__PURE__ */ withAsChild(Restore)

/** One power-up, with its charges. A press lets the player pick tiles, and another cancels. */
export const PowerUpButton = /* @__PURE__ */ withAsChild(PowerUp)
