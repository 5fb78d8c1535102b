import '@2048/react/styles.css'
import type { Preview } from '@storybook/react-vite'
import { asFile } from '../packages/react/stories/support/as-file.ts'
import { check } from '../packages/react/stories/support/checks.ts'
import { expectControlsToWork, fittingTheirValues, inOurOrder } from './controls.ts'
import { DocsPage } from './DocsPage.tsx'
import { HostPage } from './host-page.tsx'
import { ThemedDocs } from './ThemedDocs.tsx'
import { systemScheme } from './themes.ts'

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [HostPage],
  argTypesEnhancers: [inOurOrder, fittingTheirValues],
  afterEach: check(expectControlsToWork),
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
          'README',
          'Guide',
          [
            'Embedding',
            'The element',
            'Theming',
            'Tile sets',
            'Animation and your own tiles',
            'Other rules',
            'Limits and power-ups',
            'Saving',
            'The headless layer',
            'Contests',
            'A live party',
            'A campaign',
            'Hints, autoplay and review',
            'Write a bot',
            'Languages',
            'Accessibility',
            'Testing a host',
            'Playing on the site',
            'Making your own 2048',
            'Hosting the site',
          ],
          'Recipes',
          'Contests',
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
            'TileLadder',
            'ShareButton',
            'Replay',
          ],
          'Solver',
          ['HintButton', 'AutoplayButton', 'AutoplaySpeed', 'Review', 'Findings'],
          'Reference',
          [
            'States',
            'Game options',
            'Input',
            'State and callbacks',
            'Theming',
            'Tile sets',
            'Animation',
            'Hooks',
          ],
          'Look-up',
          'Internals',
        ],
      },
    },
  },
}

export default preview
