import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks'
import { useSyncExternalStore, type PropsWithChildren, type ReactElement } from 'react'
import { GLOBALS_UPDATED } from 'storybook/internal/core-events'
import { addons } from 'storybook/preview-api'
import './docs.css'
import { systemScheme, themes, type Globals, type Scheme } from './themes.ts'

function subscribe(onChange: () => void): () => void {
  addons.getChannel().on(GLOBALS_UPDATED, onChange)
  return () => addons.getChannel().off(GLOBALS_UPDATED, onChange)
}

// Storybook's `useGlobals` works only in a story or a decorator.
function currentScheme(): Scheme {
  const [update] = (addons.getChannel().last(GLOBALS_UPDATED) ?? []) as { globals: Globals }[]
  return update?.globals.scheme ?? systemScheme
}

/** A docs page that follows the toolbar's light/dark switch. */
export function ThemedDocs(props: PropsWithChildren<DocsContainerProps>): ReactElement {
  const scheme = useSyncExternalStore(subscribe, currentScheme)
  return <DocsContainer {...props} theme={themes[scheme]} />
}
