// Storybook compiles this file's JSX to calls of `React.createElement`.
import React from 'react'
import { AddonPanel, SyntaxHighlighter } from 'storybook/internal/components'
import { GLOBALS_UPDATED, STORY_RENDERED } from 'storybook/internal/core-events'
import { addons, types, useParameter } from 'storybook/manager-api'
import type { Stylesheet } from '../packages/react/stories/support/parameters.ts'
import { systemScheme, themes, type Globals } from './themes.ts'

addons.setConfig({
  theme: themes[systemScheme],
  // A board is tall, and a panel below it would hide its buttons.
  layout: { panelPosition: 'right', rightPanelWidth: 440 },
})

addons.register('follow-scheme', (api) => {
  api.on(GLOBALS_UPDATED, ({ globals }: { globals: Globals }) => {
    api.setOptions({ theme: themes[globals.scheme] })
  })
})

// A story may lack the panel that was open, as a recipe lacks Controls. Every story has its code.
addons.register('no-blank-panel', (api) => {
  api.on(STORY_RENDERED, () => {
    const key = api.getElements(types.PANEL)[api.getSelectedPanel()]?.paramKey
    const panel = key && api.getCurrentParameter<{ disable?: boolean } | undefined>(key)
    if (panel && panel.disable) api.setSelectedPanel('storybook/docs/panel')
  })
})

function StylesheetPanel(): React.ReactElement {
  const { code } = useParameter<Partial<Stylesheet>>('stylesheet', {})
  return (
    <SyntaxHighlighter language="css" format={false} copyable padded>
      {code}
    </SyntaxHighlighter>
  )
}

// Beside the Code panel, which holds one file.
addons.register('stylesheet', () => {
  addons.add('stylesheet/panel', {
    type: types.PANEL,
    title: function Title() {
      return useParameter<Partial<Stylesheet>>('stylesheet', {}).name
    },
    paramKey: 'stylesheet',
    render: ({ active }) => (
      <AddonPanel active={!!active}>
        <StylesheetPanel />
      </AddonPanel>
    ),
  })
})
