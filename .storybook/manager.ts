import { GLOBALS_UPDATED } from 'storybook/internal/core-events'
import { addons } from 'storybook/manager-api'
import { systemScheme, themes, type Globals } from './themes.ts'

addons.setConfig({ theme: themes[systemScheme] })

addons.register('follow-scheme', (api) => {
  api.on(GLOBALS_UPDATED, ({ globals }: { globals: Globals }) => {
    api.setOptions({ theme: themes[globals.scheme] })
  })
})
