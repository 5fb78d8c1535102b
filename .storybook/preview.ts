import '@2048/react/styles.css'
import type { Preview } from '@storybook/react-vite'
import type { StrictArgTypes } from 'storybook/internal/types'
import { gameArgTypes } from '../packages/react/stories/support/arg-types.ts'
import { asFile } from '../packages/react/stories/support/as-file.ts'
import { DocsPage } from './DocsPage.tsx'
import { HostPage } from './host-page.tsx'
import { ThemedDocs } from './ThemedDocs.tsx'
import { systemScheme } from './themes.ts'

const ORDER = Object.keys(gameArgTypes)

/** The compiler lists inherited props last, which would put `size` far below the board. */
function inOurOrder({ argTypes }: { argTypes: StrictArgTypes }): StrictArgTypes {
  const rows = Object.entries(argTypes)
  const place = ([name, { table }]: (typeof rows)[number]): number =>
    table?.category ? ORDER.indexOf(name) : -1
  return Object.fromEntries(rows.sort((a, b) => place(a) - place(b)))
}

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [HostPage],
  argTypesEnhancers: [inOurOrder],
  // A built Storybook has no act(), and would start a play function before React's effects ran.
  mount: (context) => async () => {
    await context.renderToCanvas()
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
    return context.canvas
  },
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
    controls: { disableSaveFromUI: true },
    // The checks run in tests alone, so this panel would be empty.
    interactions: { disable: true },
    stylesheet: { disable: true },
    docs: {
      container: ThemedDocs,
      page: DocsPage,
      codePanel: true,
      source: { excludeDecorators: true, transform: asFile },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Recipes',
          'Parts',
          [
            'Board2048',
            'Game2048',
            'Board',
            'Scores',
            'Clock',
            'MovesLeft',
            'Controls',
            'Buttons',
            'PowerUps',
            'DirectionPad',
            'SwipeArea',
            'Overlay',
          ],
          'Solver',
          ['HintButton', 'AutoplayButton', 'AutoplaySpeed', 'Review', 'Findings'],
          'Reference',
          ['States', 'Game options', 'Input', 'State and callbacks', 'Theming', 'Hooks'],
        ],
      },
    },
  },
}

export default preview
