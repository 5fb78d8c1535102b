import { Board2048, Clock, MovesLeft, PowerUps } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { gameArgTypes } from './support/arg-types'
import { check } from './support/checks'
import {
  after,
  boardIn,
  click,
  expectBoard,
  expectScore,
  gridIn,
  partIn,
  press,
  tilesIn,
} from './support/playing'
import { OPENING } from './support/positions'

/**
 * The options of `createGame` are props of `Board2048` and `Game2048`. They are compared by value:
 * an inline object never restarts a game, and a real change deals a new one.
 */
const meta = {
  title: 'Reference/Game options',
  component: Board2048,
  tags: ['gallery'],
  argTypes: gameArgTypes,
} satisfies Meta<typeof Board2048>
export default meta
type Story = StoryObj<typeof meta>

/** A number, or rows and columns, each from 1 to 16. A tall board narrows to stay in view. */
export const Size: Story = {
  name: 'size',
  args: { size: { rows: 6, columns: 4 } },
  play: check(async ({ canvasElement: root }) => {
    await expect(gridIn(root).map((row) => row.length)).toEqual([4, 4, 4, 4, 4, 4])
    await expect(boardIn(root).offsetHeight).toBeLessThan(520)
  }),
}

/** One seed deals the same game everywhere, and New game deals it again. */
export const Seed: Story = {
  name: 'seed',
  args: { seed: 'any text or number' },
  play: check(async ({ args, canvasElement: root }) => {
    await press(root, 'left', 'down')
    await click(root, 'New game')
    await expectBoard(root, after(args))
    await press(root, 'left', 'down')
    await expectBoard(root, after(args, 'left', 'down'))
  }),
}

/** A lower target makes a short game. Move left to win this one. */
export const Target: Story = {
  name: 'target',
  args: {
    target: 8,
    startGrid: [
      [0, 0, 0],
      [0, 0, 2],
      [0, 4, 4],
    ],
  },
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left')
    await expect(partIn(root, 'overlay')).toHaveTextContent('You win!')
  }),
}

/** At 1 every new tile is a 4, and at 0 every one is a 2. */
export const FourChance: Story = {
  name: 'fourChance',
  args: { fourChance: 1 },
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left', 'down', 'right', 'up', 'left', 'down')
    await expect(Math.min(...tilesIn(root))).toBe(4)
  }),
}

/** From none to a full board. */
export const StartTiles: Story = {
  name: 'startTiles',
  args: { startTiles: 10 },
  argTypes: {
    startTiles: { control: { type: 'range', min: 0, max: 16 } },
    size: { control: false },
  },
  play: check(async ({ args, canvasElement: root }) => {
    await expect(tilesIn(root)).toHaveLength(args.startTiles!)
  }),
}

/** A position to begin from, top row first, with 0 for an empty cell. It sets the size. */
export const StartGrid: Story = {
  name: 'startGrid',
  args: {
    startGrid: [
      [0, 0, 0, 0],
      [0, 0, 0, 0],
      [16, 8, 4, 4],
      [32, 64, 128, 256],
    ],
  },
  argTypes: { startGrid: { control: 'object' } },
  play: check(async ({ args, canvasElement: root }) => {
    await press(root, 'left')
    await click(root, 'New game')
    await expect(gridIn(root)).toEqual(args.startGrid)
  }),
}

/** A game that begins with points never sets the best score. */
export const StartScore: Story = {
  name: 'startScore',
  args: { startScore: 5000, ...OPENING },
  play: check(async ({ args, canvasElement: root }) => {
    await press(root, 'left')
    await expectScore(root, args.startScore! + 12)
    await expect(partIn(root, 'best')).toHaveTextContent(/^0$/)
  }),
}

/** The game ends after this many moves. Undo gives one back. */
export const MoveLimit: Story = {
  name: 'moveLimit',
  args: { moveLimit: 10, seed: 1 },
  render: (args) => (
    <Board2048 {...args}>
      <MovesLeft />
    </Board2048>
  ),
  play: check(async ({ canvasElement: root }) => {
    for (let round = 0; round < 5; round++) await press(root, 'left', 'down', 'right')
    await expect(partIn(root, 'moves-left')).toHaveTextContent(/^0$/)
    await expect(partIn(root, 'overlay')).toHaveTextContent('Game over')
  }),
}

/** Seconds from the first move. The clock rests in the win pause and while the page is hidden. */
export const TimeLimit: Story = {
  name: 'timeLimit',
  args: { timeLimit: 15, seed: 1 },
  render: (args) => (
    <Board2048 {...args}>
      <Clock />
    </Board2048>
  ),
  play: check(async ({ canvasElement: root }) => {
    await expect(partIn(root, 'clock')).toHaveTextContent('0:15')
    await press(root, 'left', 'down')
    await waitFor(() => expect(partIn(root, 'clock')).not.toHaveTextContent('0:15'), {
      timeout: 10_000,
    })
  }),
}

/**
 * A number is that many charges and no more. With `earnedBy`, each merge that makes that tile adds
 * one, up to `max`. Move left to earn a removal.
 */
export const PowerUpsOption: Story = {
  name: 'powerUps',
  args: { powerUps: { swap: 2, remove: { start: 0, earnedBy: 8, max: 2 } }, ...OPENING },
  render: (args) => (
    <Board2048 {...args}>
      <PowerUps />
    </Board2048>
  ),
  play: check(async ({ canvasElement: root }) => {
    await expect(partIn(root, 'remove')).toHaveAttribute('aria-disabled')
    await press(root, 'left')
    await expect(partIn(root, 'remove')).not.toHaveAttribute('aria-disabled')
  }),
}

/** Cells that hold no tile, counted from 0. Tiles stop at them, and do not merge across them. */
export const Walls: Story = {
  name: 'walls',
  tags: ['colours'],
  args: { size: 5, walls: [{ row: 2, column: 2 }], seed: 1 },
  argTypes: { size: { control: false }, walls: { control: 'object' } },
  play: check(async ({ args, canvasElement: root }) => {
    await expect(partIn(root, 'wall')!.dataset).toMatchObject({ row: '2', column: '2' })
    await press(root, 'left', 'down', 'right', 'up')
    await expectBoard(root, after(args, 'left', 'down', 'right', 'up'))
  }),
}

/** Under `fibonacci` two 1s merge, and so do neighbours in 1, 2, 3, 5, 8. The target is 2584. */
export const Merge: Story = {
  name: 'merge',
  args: { merge: 'fibonacci', seed: 1 },
  argTypes: {
    merge: { control: 'inline-radio', options: ['equal', 'fibonacci'] },
    target: { control: false },
  },
  play: check(async ({ args, canvasElement: root }) => {
    await expect(tilesIn(root)).toEqual([1, 1])
    await press(root, 'left', 'down', 'right', 'up')
    await expectBoard(root, after(args, 'left', 'down', 'right', 'up'))
  }),
}
