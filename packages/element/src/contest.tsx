import { Contest2048, type Contest2048Props } from '@2048/react/contest'
import type { ReactElement } from 'react'
import { TEXT, type Format } from './attributes'
import { BOARD_ATTRIBUTES } from './board-attributes'
import { defineElement } from './element'
import { useHasContent } from './host-content'
import type { Contest2048Element } from './types'
import { useGameProps, type WithTag } from './use-game-props'
import type { ContentProps } from './view'

type Property = Exclude<keyof Contest2048Element, keyof HTMLElement | 'props' | 'api' | 'code'>

const { keyboard, theme, locale, tileSet } = BOARD_ATTRIBUTES
const ATTRIBUTES = { url: TEXT, keyboard, theme, locale, tileSet } satisfies Record<
  Property,
  Format
>

function Contest(content: ContentProps<WithTag<Contest2048Props>>): ReactElement {
  return (
    <Contest2048 {...content.props} {...useGameProps(content)}>
      {useHasContent(content.host) && <slot />}
    </Contest2048>
  )
}

defineElement('contest-2048', ATTRIBUTES, Contest)
