// What the big screen and the organiser's page have in common: a root, their words, and their look.
import type { GameOptions } from '@2048/core'
import {
  createContext,
  useContext,
  type ComponentPropsWithoutRef,
  type Context,
  type ReactElement,
  type RefObject,
} from 'react'
import { contestLabels, type ContestStrings } from '../contest/labels'
import { resolveLabels, type AllLabels } from '../labels'
import { useFaces, type Faces } from '../tile-sets/use-faces'
import type { Game2048Props } from '../types'
import { withoutUndefined } from '../without-undefined'
import { labelsIn } from './languages'
import type { OrganiserLabels } from './languages/labels'

/** Any other prop goes to the root `<div>`. */
export interface PageProps
  extends
    Pick<Game2048Props, 'locale' | 'tileSet' | 'theme'>,
    Omit<ComponentPropsWithoutRef<'div'>, 'title'> {
  /** Where the contest's handler is mounted, such as `/api/2048`. */
  url: string
  /** The heading. Default the title that the contest has stored, if any. */
  title?: string
  /** Replaces any of the strings, the locale's too. */
  labels?: Partial<AllLabels & OrganiserLabels>
}

export type Strings = ContestStrings & OrganiserLabels

interface Look {
  labels: Strings
  formatNumber(value: number): string
  faces?: Faces
  /** The props that give a board the same look. */
  board: Pick<Game2048Props, 'locale' | 'labels' | 'tileSet' | 'theme'>
}

const Provided: Context<Look | null> = /* @__PURE__ */ createContext<Look | null>(null)

export const useLook = (): Look => useContext(Provided)!

interface RootProps extends Omit<PageProps, 'url' | 'title'> {
  root: RefObject<HTMLDivElement | null>
  /** Absent until the server has answered. */
  rules?: GameOptions
}

export function Page(props: RootProps): ReactElement {
  const { root, rules, locale, labels: own, tileSet, theme = 'auto', style, ...rest } = props
  const faces = useFaces(tileSet, rules?.merge, root, locale?.lang)
  const labels = {
    ...labelsIn(locale?.lang),
    ...withoutUndefined({ ...own }),
    ...contestLabels(resolveLabels(locale, own, faces)),
  }
  const board = { locale, labels: own, tileSet, theme }
  const ours = {
    position: 'relative',
    maxWidth: 'none',
    containerType: 'inline-size',
    color: 'var(--g2048-text, light-dark(var(--_text)))',
    font: '15px/1.4 var(--g2048-font, ui-rounded, system-ui, sans-serif)',
  } as const
  return (
    <Provided.Provider
      value={{ labels, formatNumber: locale?.formatNumber ?? String, faces, board }}
    >
      <div
        lang={locale?.lang}
        dir={locale?.dir}
        {...rest}
        ref={root as RefObject<HTMLDivElement>}
        data-2048="root"
        data-theme={theme === 'auto' ? undefined : theme}
        // A server's HTML must hold no style of ours, which a strict CSP would refuse.
        style={rules ? { ...ours, ...style } : style}
      />
    </Provided.Provider>
  )
}
