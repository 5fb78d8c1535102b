import '@2048/react/styles.css'
import type { Preview } from '@storybook/react-vite'
import { DocsPage } from './DocsPage.tsx'
import { hostPage } from './host-page.tsx'
import { ThemedDocs } from './ThemedDocs.tsx'
import { systemScheme } from './themes.ts'

/** Storybook prints each number of a grid on a line of its own. */
const joinRows = (source: string): string =>
  source.replace(/\[[\d\s,]+\]/g, (row) => row.replace(/\s/g, '').replaceAll(',', ', '))

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [hostPage],
  initialGlobals: { scheme: systemScheme },
  globalTypes: {
    scheme: {
      description: 'Colour scheme of the page',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
  },
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true, disableSaveFromUI: true },
    docs: {
      container: ThemedDocs,
      page: DocsPage,
      codePanel: true,
      source: { excludeDecorators: true, transform: joinRows },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Parts',
          ['Board2048', 'Game2048', 'Board', 'Scores', 'Controls', 'DirectionPad', 'Overlay'],
          'Solver',
          ['HintButton', 'AutoplayButton', 'AutoplaySpeed', 'Review'],
          'Reference',
          ['States', 'Game options', 'Input', 'State and callbacks', 'Theming', 'Hooks'],
          'Recipes',
        ],
      },
    },
  },
}

export default preview
