import { GLOBALS_UPDATED } from 'storybook/internal/core-events'
import { addons } from 'storybook/manager-api'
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
