import { Board2048 } from '@2048/react'
import * as locales from '@2048/react/locales'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { gameArgTypes } from '../support/arg-types'
import { asFile } from '../support/as-file'
import { check } from '../support/checks'
import { sourceOf } from '../support/parameters'
import { boardIn, click, expectSpoken, partIn, press } from '../support/playing'
import { OPENING } from '../support/positions'
import brandStyles from './brand.css?raw'
import { Brand } from './Brand'
import brandSource from './Brand.tsx?raw'
import coffeeStyles from './coffee.css?raw'
import { Coffee } from './Coffee'
import coffeeSource from './Coffee.tsx?raw'
import emberStyles from './ember.css?raw'
import { Ember } from './Ember'
import emberSource from './Ember.tsx?raw'
import { Powers } from './Powers'
import powersSource from './Powers.tsx?raw'
import { Wording } from './Wording'
import wordingSource from './Wording.tsx?raw'

/**
 * Colours, shapes and words. For a layout of your own, see
 * [Game2048](?path=/docs/parts-game2048--docs).
 */
const meta = {
  title: 'Reference/Theming',
  component: Board2048,
  tags: ['gallery', 'colours'],
  args: {
    seed: 1,
    startGrid: [
      [0, 0, 0, 2],
      [4, 2, 0, 2],
      [8, 16, 32, 64],
      [1024, 512, 256, 128],
    ],
  },
  argTypes: gameArgTypes,
} satisfies Meta<typeof Board2048>
export default meta
type Story = StoryObj<typeof meta>

const schemeOf = (root: HTMLElement): string => getComputedStyle(boardIn(root)).colorScheme

/** The default follows the page's `color-scheme`, which the toolbar's switch sets here. */
export const ThemeAuto: Story = {
  name: 'theme="auto"',
  args: { theme: 'auto' },
  play: check(async ({ canvasElement: root, globals }) => {
    await expect(schemeOf(root)).toBe(globals.scheme)
  }),
}

/** Light on any page. */
export const ThemeLight: Story = {
  name: 'theme="light"',
  args: { theme: 'light' },
  play: check(async ({ canvasElement: root }) => {
    await expect(schemeOf(root)).toBe('light')
  }),
}

/** Dark on any page. */
export const ThemeDark: Story = {
  name: 'theme="dark"',
  args: { theme: 'dark' },
  play: check(async ({ canvasElement: root }) => {
    await expect(schemeOf(root)).toBe('dark')
  }),
}

/**
 * The whole game fits a parent of any set width and height, with the scores and buttons beside the
 * board where that makes it larger. Drag the frame's corner.
 */
export const Fit: Story = {
  name: 'fit="contain"',
  args: { fit: 'contain' },
  parameters: { wide: true },
  render: (args) => (
    <div
      style={{
        height: 280,
        maxWidth: '100%',
        boxSizing: 'border-box',
        padding: 12,
        border: '1px dashed gray',
        overflow: 'hidden',
        resize: 'both',
      }}
    >
      <Board2048 {...args} />
    </div>
  ),
  play: check(async ({ canvasElement: root }) => {
    const frame = partIn(root, 'root')!.parentElement!
    await expect(frame.scrollHeight).toBe(frame.clientHeight)
    await expect(boardIn(root).offsetHeight).toBeGreaterThan(150)
  }),
}

/** Set the few variables that you care about. The rest keep their defaults. */
export const FewVariables: Story = {
  name: 'A Few Variables',
  parameters: sourceOf(emberSource, { name: 'ember.css', code: emberStyles }),
  render: (args) => <Ember {...args} />,
  play: check(async ({ canvasElement: root }) => {
    await expect(partIn(root, 'restart')).toHaveStyle({ backgroundColor: '#9a3412' })
  }),
}

/** Change `--brand`, and every tile follows. Each has a fixed lightness, so its number stays readable. */
export const OneColour: Story = {
  name: 'From One Colour',
  parameters: sourceOf(brandSource, { name: 'brand.css', code: brandStyles }),
  render: (args) => <Brand {...args} />,
}

/** Colours, gap, radius, font and duration are `--g2048-*` variables. */
export const BrandTheme: Story = {
  parameters: sourceOf(coffeeSource, { name: 'coffee.css', code: coffeeStyles }),
  render: (args) => <Coffee {...args} />,
  play: check(async ({ canvasElement: root }) => {
    await expect(boardIn(root)).toHaveStyle({ backgroundColor: '#3b2418' })
    await expect(partIn(root, 'tile')).toHaveStyle({ borderRadius: '50%' })
  }),
}

type Language = keyof typeof locales

/**
 * A locale is one import: every string, the number format, `lang` and `dir`. Open the story by
 * itself to choose among the twelve. They are model-translated.
 */
export const Locale: StoryObj<{ language: Language }> = {
  name: 'locale',
  args: { language: 'de' },
  argTypes: { language: { control: 'select', options: Object.keys(locales) } },
  parameters: {
    controls: { include: ['language'] },
    docs: {
      source: {
        transform: (_: string, { args }: { args: { language: Language } }) =>
          asFile(`<Board2048 locale={${args.language}} />`),
      },
    },
  },
  render: ({ language }) => <Board2048 locale={locales[language]} />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await expect(partIn(root, 'root')).toHaveAttribute('lang', 'de')
    await expect(canvas.getByRole('button', { name: 'Neues Spiel' })).toBeVisible()
  }),
}

/** `labels` replaces any string that is shown or spoken. The others stay as they are. */
export const OwnWords: Story = {
  name: 'Your Own Words (labels)',
  args: OPENING,
  parameters: sourceOf(wordingSource),
  render: (args) => <Wording {...args} />,
  play: check(async ({ canvasElement: root }) => {
    await expect(boardIn(root)).toHaveAccessibleName('Treasure hunt')
    await press(root, 'left')
    await click(root, 'Undo')
    await expectSpoken(root, /0 gold coins\./)
  }),
}

/** On a right-to-left page the scores and buttons change sides. On the board, left stays left. */
export const RightToLeft: Story = {
  name: 'Right to Left',
  args: { dir: 'rtl' },
  play: check(async ({ canvasElement: root }) => {
    const leftOf = (selector: string) => root.querySelector(selector)!.getBoundingClientRect().left
    await expect(leftOf('[data-2048="best"]')).toBeLessThan(leftOf('[data-2048="score"]'))
    await expect(leftOf('[data-value="1024"]')).toBeLessThan(leftOf('[data-value="128"]'))
  }),
}

/** Any markup in a tile. For pictures or words, a tile set does more with less. */
export const RenderTile: Story = {
  name: 'renderTile',
  parameters: sourceOf(powersSource),
  render: () => <Powers />,
  play: check(async ({ canvasElement: root }) => {
    await expect(partIn(root, 'tile')!.querySelector('sup')).toHaveTextContent('1')
  }),
}
