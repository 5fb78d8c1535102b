import { Board2048 } from '@2048/react'
import type { Direction } from '@2048/react/core'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { sourceOf } from '../support/parameters'
import { after, click, expectBoard, press, SOLVER_WAIT, tilesIn } from '../support/playing'
import { MID_GAME, NEARLY_WON, OPENING } from '../support/positions'
import { Accuracy } from './Accuracy'
import accuracySource from './Accuracy.tsx?raw'
import { Bookmark } from './Bookmark'
import bookmarkSource from './Bookmark.tsx?raw'
import { Coach } from './Coach'
import coachSource from './Coach.tsx?raw'
import { OwnButtons } from './OwnButtons'
import ownButtonsSource from './OwnButtons.tsx?raw'
import { Throttle } from './Throttle'
import throttleSource from './Throttle.tsx?raw'
import { TopTile } from './TopTile'
import topTileSource from './TopTile.tsx?raw'

/**
 * Hooks work in any component inside `Game2048`, or among the children of `Board2048`.
 *
 * - **useGame2048**, from `@2048/react`, returns `game`, `ready`, `best`, `paused`, `canUndo`,
 *   `canRedo`, `move`, `undo`, `redo`, `restart`, `keepPlaying` and `load`.
 * - **useHint**, from `@2048/react/solver` like the next two, returns `hint`, `thinking` and
 *   `request`.
 * - **useAutoplay** returns `playing`, `speed`, `start`, `stop` and `setSpeed`.
 * - **useReview** returns `status`, `progress`, `reviews`, `turningPoints`, `start` and `stop`.
 */
const meta = {
  title: 'Reference/Hooks',
  tags: ['gallery'],
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
} satisfies Meta
export default meta
type Story = StoryObj<typeof meta>

/** The state and the actions. Each action sees the one before it, with no render between. */
export const UseGame2048: Story = {
  name: 'useGame2048',
  parameters: sourceOf(ownButtonsSource),
  render: () => <OwnButtons />,
  async play({ canvasElement: root }) {
    await click(root, 'Into the corner')
    await expectBoard(root, after({ seed: 'hooks' }, 'down', 'left'))
    await click(root, 'Oops')
    await expectBoard(root, after({ seed: 'hooks' }, 'down'))
  },
}

/** With a selector, the component renders again only when its piece changes. */
export const WithASelector: Story = {
  name: 'useGame2048 with a selector',
  parameters: sourceOf(topTileSource),
  render: () => (
    <Board2048 {...NEARLY_WON}>
      <TopTile />
    </Board2048>
  ),
  async play({ canvas, canvasElement: root }) {
    await press(root, 'left')
    await expect(canvas.getByText('Top tile: 2048 of 2048')).toBeVisible()
    await click(root, 'Undo')
    await expect(canvas.getByText('Top tile: 1024 of 2048')).toBeVisible()
  },
}

/** `load` shows another game, here one from a game code. A bad code says what is wrong with it. */
export const Load: Story = {
  name: 'useGame2048 to load a game',
  parameters: sourceOf(bookmarkSource),
  render: () => (
    <Board2048 defaultGame={MID_GAME}>
      <Bookmark />
    </Board2048>
  ),
  async play({ canvas, canvasElement: root }) {
    await click(root, 'Open the code')
    await expect(canvas.getByRole('alert')).toHaveTextContent('not a game code')
    await click(root, 'Write the code')
    await click(root, 'New game')
    await click(root, 'Open the code')
    await expectBoard(root, MID_GAME)
  },
}

/** The solver's move, on request. It is `null` again as soon as the board changes. */
export const UseHint: Story = {
  name: 'useHint',
  parameters: sourceOf(coachSource),
  render: () => (
    <Board2048 {...OPENING}>
      <Coach />
    </Board2048>
  ),
  async play({ canvas, canvasElement: root, userEvent }) {
    await click(root, 'Ask the coach')
    const button = await canvas.findByRole('button', { name: /^Play / }, SOLVER_WAIT)
    const hint = button.textContent.replace('Play ', '') as Direction
    await userEvent.click(button)
    await expectBoard(root, after(OPENING, hint))
    await expect(button).toHaveTextContent('Ask the coach')
  },
}

/** The solver plays until it is stopped, the game ends or the player moves. */
export const UseAutoplay: Story = {
  name: 'useAutoplay',
  parameters: sourceOf(throttleSource),
  render: () => (
    <Board2048 {...OPENING}>
      <Throttle />
    </Board2048>
  ),
  async play({ canvas, canvasElement: root }) {
    await click(root, 'Watch')
    await waitFor(() => expect(tilesIn(root)).toContain(32), SOLVER_WAIT)
    await click(root, 'Pause')
    await expect(canvas.getByRole('button', { name: 'Watch' })).toBeVisible()
  },
}

/** Each move beside the solver's choice, with progress while it works. */
export const UseReview: Story = {
  name: 'useReview',
  parameters: sourceOf(accuracySource),
  render: () => (
    <Board2048 defaultGame={MID_GAME}>
      <Accuracy />
    </Board2048>
  ),
  async play({ canvas, canvasElement: root }) {
    await click(root, 'Rate my game')
    await expect(await canvas.findByText(/^Accuracy: \d+%$/, {}, SOLVER_WAIT)).toBeVisible()
  },
}
