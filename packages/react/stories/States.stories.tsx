import { Board2048 } from '@2048/react'
import { undo } from '@2048/react/core'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { UnderWay } from './owning/UnderWay'
import underWaySource from './owning/UnderWay.tsx?raw'
import { gameArgTypes } from './support/arg-types'
import { asFile } from './support/as-file'
import { afterMoving, check } from './support/checks'
import { PLAYS_IN_DOCS, sourceOf } from './support/parameters'
import { after, click, expectBoard, expectScore, partIn, press, tilesIn } from './support/playing'
import { MID_GAME, NEARLY_LOST, NEARLY_WON, NEARLY_WON_AND_LOST } from './support/positions'

/** Every state that a game can be in. Each board here can be played. */
const meta = {
  title: 'Reference/States',
  component: Board2048,
  tags: ['gallery', 'colours'],
  argTypes: gameArgTypes,
} satisfies Meta<typeof Board2048>
export default meta
type Story = StoryObj<typeof meta>

/** Two tiles, and nothing to undo. */
export const NewGame: Story = {
  play: check(async ({ canvas, canvasElement: root }) => {
    await expect(tilesIn(root)).toHaveLength(2)
    await expectScore(root, 0)
    await expect(canvas.getByRole('button', { name: 'Undo' })).toHaveAttribute('aria-disabled')
  }),
}

/** A game with a history: undo goes all the way back to its start. */
export const MidGame: Story = {
  name: 'Mid-Game',
  parameters: sourceOf(underWaySource),
  render: () => <UnderWay />,
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Undo')
    await expectBoard(root, undo(MID_GAME))
    await click(root, 'Redo')
    await expectBoard(root, MID_GAME)
  }),
}

/** Move left. */
export const OneMoveFromWinning: Story = {
  args: NEARLY_WON,
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left')
    await expect(partIn(root, 'overlay')).toHaveAttribute('data-won')
    await click(root, 'Undo')
    await expectBoard(root, after(NEARLY_WON))
    await expect(partIn(root, 'overlay')).toBeNull()
  }),
}

/** Only the winning move pauses a game, so this story makes it. */
export const Won: Story = {
  args: NEARLY_WON,
  parameters: PLAYS_IN_DOCS,
  play: afterMoving('left', async ({ canvas, canvasElement: root }) => {
    await expectScore(root, NEARLY_WON.startScore + 2048)
    await expect(canvas.getByRole('group', { name: 'You win!' })).toHaveTextContent('Keep playing')
  }),
}

/** The board is full and nothing can merge. Undo still works. */
export const Lost: Story = {
  args: NEARLY_LOST,
  parameters: PLAYS_IN_DOCS,
  play: afterMoving('left', async ({ canvas, canvasElement: root }) => {
    await expect(await canvas.findByRole('group', { name: 'Game over' })).toHaveTextContent(
      'Try again',
    )
    await expect(tilesIn(root)).toHaveLength(16)
  }),
}

/** The winning move was also the last one, so there is no "Keep playing". */
export const WonAndLostAtOnce: Story = {
  name: 'Won and Lost at Once',
  args: NEARLY_WON_AND_LOST,
  parameters: PLAYS_IN_DOCS,
  play: afterMoving('left', async ({ canvas }) => {
    const overlay = await canvas.findByRole('group', { name: 'You win! Game over' })
    await expect(overlay).not.toHaveTextContent('Keep playing')
  }),
}

/** Each tile up to 131072 has its own colour. Larger ones share one, and still fit on a line. */
export const EveryTileValue: Story = {
  args: {
    startGrid: [
      [2, 4, 8, 16, 32],
      [64, 128, 256, 512, 1024],
      [2048, 4096, 8192, 16384, 32768],
      [65536, 131072, 262144, 2 ** 40, 0],
    ],
  },
  play: check(async ({ canvasElement: root }) => {
    const tiles = [...root.querySelectorAll('[data-2048="tile"]')]
    const colours = new Set(tiles.map((tile) => getComputedStyle(tile).backgroundColor))
    await expect(colours.size).toBe(18)
    await expect(tiles.filter((tile) => tile.scrollWidth > tile.clientWidth)).toEqual([])
  }),
}

const playsAnyBoard: Story['play'] = check(async ({ args, canvasElement: root }) => {
  const directions = ['left', 'down', 'right', 'down', 'left', 'up', 'right', 'down'] as const
  await press(root, ...directions)
  await expectBoard(root, after(args, ...directions))
})

/** A short, hard game. */
export const ThreeByThree: Story = { name: '3×3', args: { size: 3, seed: 1 }, play: playsAnyBoard }

/** The board keeps its width, and the tiles shrink. */
export const EightByEight: Story = { name: '8×8', args: { size: 8, seed: 1 }, play: playsAnyBoard }

/** Cells stay square on a rectangle. */
export const ThreeByFive: Story = {
  name: '3×5',
  args: { size: { rows: 3, columns: 5 }, seed: 1 },
  play: playsAnyBoard,
}

/** Tiles stop at a wall, and never merge across it. */
export const Wall: Story = {
  args: { size: 5, walls: [{ row: 2, column: 2 }], seed: 1 },
  play: playsAnyBoard,
}

/** Walls at the edge cut the board to a shape. */
export const Cross: Story = {
  args: {
    size: 5,
    walls: [0, 4].flatMap((row) => [0, 4].map((column) => ({ row, column }))),
    seed: 1,
  },
  play: playsAnyBoard,
}

/** Two 1s merge, and so do neighbours in the sequence. Each tile has its level's colour. */
export const Fibonacci: Story = {
  args: {
    merge: 'fibonacci',
    seed: 1,
    startGrid: [
      [0, 0, 1, 1],
      [0, 0, 2, 3],
      [0, 5, 13, 34],
      [8, 21, 55, 144],
    ],
  },
  play: playsAnyBoard,
}

/** `game={null}` holds the game's place while a host fetches it. Input does nothing meanwhile. */
export const Loading: Story = {
  args: { game: null },
  parameters: sourceOf(asFile('<Board2048 game={null} />')),
  play: check(async ({ canvas, canvasElement: root }) => {
    await press(root, 'left')
    await click(root, 'New game')
    await expect(tilesIn(root)).toEqual([])
    await expect(canvas.getAllByRole('cell')).toHaveLength(16)
  }),
}
