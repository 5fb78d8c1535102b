import { Board2048 } from '@2048/react'
import { toGrid } from '@2048/react/core'
import { MotionTiles } from '@2048/react/motion'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { check } from '../support/checks'
import { sourceOf } from '../support/parameters'
import {
  after,
  click,
  expectBoard,
  expectSpoken,
  partIn,
  press,
  swipeLeft,
} from '../support/playing'
import { CanvasBoard } from './CanvasBoard'
import canvasSource from './CanvasBoard.tsx?raw'
import { Flipping } from './Flipping'
import flippingStyles from './flipping.css?raw'
import flippingSource from './Flipping.tsx?raw'
import { Springy } from './Springy'
import springySource from './Springy.tsx?raw'
import { Tilting } from './Tilting'
import tiltingSource from './Tilting.tsx?raw'

/** The `tiles` prop replaces the layer of tiles, with `MotionTiles` or with a layer of your own. */
const meta: Meta = { title: 'Reference/Animation', tags: ['gallery'] }
export default meta

const DEALT = { seed: 'springs', startTiles: 8 }

const springsSource = (bounce: number, visualDuration: number): string =>
  `import { Board2048 } from '@2048/react'
import { MotionTiles } from '@2048/react/motion'
import '@2048/react/styles.css'

export function Example() {
  const tiles = <MotionTiles transition={{ type: 'spring', bounce: ${bounce}, visualDuration: ${visualDuration} }} />
  return <Board2048 tiles={tiles} />
}`

type Spring = { bounce: number; visualDuration: number }

/** Tiles on springs. Open the story by itself to try other springs. */
export const Springs: StoryObj<Spring> = {
  name: 'MotionTiles',
  args: { bounce: 0.35, visualDuration: 0.17 },
  argTypes: {
    bounce: { control: { type: 'range', min: 0, max: 0.8, step: 0.05 } },
    visualDuration: { control: { type: 'range', min: 0.05, max: 0.6, step: 0.01 } },
  },
  parameters: {
    docs: {
      source: {
        transform: (_: string, { args }: { args: Spring }) =>
          springsSource(args.bounce, args.visualDuration),
      },
    },
  },
  render: ({ bounce, visualDuration }) => (
    <Board2048
      {...DEALT}
      tiles={<MotionTiles transition={{ type: 'spring', bounce, visualDuration }} />}
    />
  ),
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left', 'down', 'right')
    await expectBoard(root, after(DEALT, 'left', 'down', 'right'))
  }),
}

/** Move left for a new top tile, and left again to win. */
export const Celebrating: StoryObj = {
  name: 'Celebration',
  parameters: sourceOf(springySource),
  render: () => (
    <Springy
      seed="confetti"
      target={128}
      startGrid={[
        [0, 0, 0, 0],
        [0, 2, 0, 4],
        [32, 32, 32, 32],
        [0, 0, 0, 0],
      ]}
    />
  ),
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left', 'left')
    await expect(root.querySelector('[data-2048="celebration"][data-won]')).toBeInTheDocument()
  }),
}

/** `TileView` stands on its cell and carries its role, so plain CSS can animate it. */
export const WithCss: StoryObj = {
  name: 'TileView',
  parameters: sourceOf(flippingSource, { name: 'flipping.css', code: flippingStyles }),
  render: () => <Flipping />,
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left')
    await expectBoard(root, after({ seed: 'flip', startTiles: 8 }, 'left'))
    await expect(root.querySelector('[data-role="spawned"]')).toHaveClass('flipping')
  }),
}

/** With `asChild`, an element of your animation library becomes the tile. */
export const AsChild: StoryObj = {
  name: 'TileView with asChild',
  parameters: sourceOf(tiltingSource),
  render: () => <Tilting />,
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left')
    await expectBoard(root, after({ seed: 'tilt', startTiles: 8 }, 'left'))
    await expect(partIn(root, 'tile')).toHaveTextContent(/^\d+$/)
  }),
}

/** `useTiles` says what to draw. Keys, swipes, power-ups and speech go on working. */
export const OnACanvas: StoryObj = {
  name: 'useTiles on a canvas',
  parameters: sourceOf(canvasSource),
  render: () => <CanvasBoard />,
  play: check(async ({ canvasElement: root }) => {
    const canvas = root.querySelector('canvas')!
    const isPainted = (row: number, column: number): boolean => {
      const [x, y] = [(column + 0.5) * (canvas.width / 4), (row + 0.5) * (canvas.height / 4)]
      return canvas.getContext('2d')!.getImageData(x, y, 1, 1).data[3]! > 0
    }
    const painted = (): boolean[][] =>
      [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => isPainted(row, column)))
    const grid = toGrid(after({ seed: 'canvas', startTiles: 8 }, 'left'))

    await swipeLeft(root, 'tiles')
    await expectSpoken(root, 'Moved left.')
    await waitFor(() => expect(painted()).toEqual(grid.map((row) => row.map(Boolean))))
    await click(root, 'Remove, 2 left')
    await expect(partIn(root, 'picker')).toBeVisible()
  }),
}
