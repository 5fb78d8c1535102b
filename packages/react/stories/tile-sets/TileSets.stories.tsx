import { Board2048 } from '@2048/react'
import * as sets from '@2048/react/tile-sets'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { asFile } from '../support/as-file'
import { check } from '../support/checks'
import { sourceOf } from '../support/parameters'
import { expectSpoken, partIn, press } from '../support/playing'
import { Cupcakes } from './Cupcakes'
import cupcakesSource from './Cupcakes.tsx?raw'
import { Postcard } from './Postcard'
import postcardSource from './Postcard.tsx?raw'

/** `tileSet` puts pictures, words or emoji in place of the numbers. */
const meta: Meta = { title: 'Reference/Tile sets', tags: ['gallery', 'colours'] }
export default meta

const START_GRID = [
  [0, 0, 0, 2],
  [4, 2, 0, 2],
  [8, 16, 32, 64],
  [1024, 512, 256, 128],
]

type Args = { tileSet: keyof typeof sets }

/** A built-in set is one import. Open the story by itself to choose among them. */
export const BuiltIn: StoryObj<Args> = {
  args: { tileSet: 'animals' },
  argTypes: { tileSet: { control: 'select', options: Object.keys(sets) } },
  parameters: {
    docs: {
      source: {
        transform: (_: string, { args }: { args: Args }) =>
          asFile(`<Board2048 tileSet={${args.tileSet}} />`),
      },
    },
  },
  render: ({ tileSet }) => <Board2048 tileSet={sets[tileSet]} startGrid={START_GRID} />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await expect(canvas.getByText('🐘').parentElement).toHaveAttribute('data-value', '1024')
    await press(root, 'left')
    await expectSpoken(root, 'Merged Bee.')
  }),
}

/** A face is a picture, an emoji or a name, in colours of its own if you like. */
export const OwnFaces: StoryObj = {
  parameters: sourceOf(cupcakesSource),
  render: () => (
    <Cupcakes
      startGrid={[
        [0, 0, 0, 0],
        [2, 0, 0, 0],
        [4, 2, 0, 0],
        [32, 16, 8, 8],
      ]}
    />
  ),
  play: check(async ({ canvasElement: root }) => {
    await expect(partIn(root, 'ladder')).not.toHaveTextContent('Birthday cake')
    await press(root, 'left', 'left', 'left')
    await expect(partIn(root, 'card')).toHaveTextContent('Top tile: Birthday cake')
    await expect(partIn(root, 'ladder')).toHaveTextContent('Birthday cake')
  }),
}

/** `resultPicture` makes the picture that `ShareButton` shares. Make three moves to see it. */
export const ResultPicture: StoryObj = {
  name: 'resultPicture',
  parameters: sourceOf(postcardSource),
  render: () => <Postcard />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await press(root, 'left', 'right', 'up', 'down', 'left', 'right')
    const picture = await canvas.findByAltText<HTMLImageElement>(/result/, {}, { timeout: 15_000 })
    await picture.decode()
    await expect([picture.naturalWidth, picture.naturalHeight]).toEqual([1080, 1350])
  }),
}
