import type { Direction } from '@2048/react/core'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { check } from '../support/checks'
import { sourceOf } from '../support/parameters'
import {
  after,
  click,
  expectBoard,
  gridIn,
  partIn,
  press,
  SOLVER_WAIT,
  tilesIn,
} from '../support/playing'
import { ReviewedGame } from './Accuracy'
import accuracySource from './Accuracy.tsx?raw'
import { BookmarkedGame } from './Bookmark'
import bookmarkSource from './Bookmark.tsx?raw'
import { CoachedGame } from './Coach'
import coachSource from './Coach.tsx?raw'
import { OwnButtons } from './OwnButtons'
import ownButtonsSource from './OwnButtons.tsx?raw'
import { GameWithOwnActions } from './OwnActions'
import ownActionsSource from './OwnActions.tsx?raw'
import { AdvisedGame } from './RatedMoves'
import ratedMovesSource from './RatedMoves.tsx?raw'
import { ResumableGame } from './Resume'
import resumeSource from './Resume.tsx?raw'
import { WatchedGame } from './Throttle'
import throttleSource from './Throttle.tsx?raw'
import { TimedGame } from './TimeBar'
import timeBarSource from './TimeBar.tsx?raw'
import { GameWithProgress } from './TopTile'
import topTileSource from './TopTile.tsx?raw'

/**
 * Hooks work in any component inside `Game2048`, or among the children of `Board2048`.
 *
 * - **useGame2048**, from `@2048/react`, returns `game`, `ready`, `best`, `paused`, `ranked`,
 *   `saveStatus`, `canUndo`, `canRedo` and `canRestore`, and the actions `move`, `apply`, `undo`,
 *   `redo`, `restart`, `restore`, `keepPlaying`, `end`, `load`, `resume` and `focus`.
 * - **useClock** returns `elapsed` and `left`, in whole seconds.
 * - **useHint**, from `@2048/react/solver` like the next three, returns `hint`, `thinking` and
 *   `request`.
 * - **useAdvice** returns `choices`, `thinking` and `retry`.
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
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Into the corner')
    await expectBoard(root, after({ seed: 'hooks' }, 'down', 'left'))
    await click(root, 'Oops')
    await expectBoard(root, after({ seed: 'hooks' }, 'down'))
  }),
}

/** With a selector, the component renders again only when its piece changes. */
export const WithASelector: Story = {
  name: 'useGame2048 with a selector',
  parameters: sourceOf(topTileSource),
  render: () => <GameWithProgress />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await press(root, 'left')
    await expect(canvas.getByText('Top tile: 2048 of 2048')).toBeVisible()
    await click(root, 'Undo')
    await expect(canvas.getByText('Top tile: 1024 of 2048')).toBeVisible()
  }),
}

/** `load` shows another game, here one from a game code. A bad code says what is wrong with it. */
export const Load: Story = {
  name: 'useGame2048 to load a game',
  parameters: sourceOf(bookmarkSource),
  render: () => <BookmarkedGame />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await click(root, 'Open the code')
    await expect(canvas.getByRole('alert')).toHaveTextContent('not a game code')
    await press(root, 'left', 'down')
    await click(root, 'Write the code')
    await click(root, 'New game')
    await click(root, 'Open the code')
    await expectBoard(root, after({ seed: 'hooks' }, 'left', 'down'))
  }),
}

/** `load` gives a game that cannot set the best score. `resume` keeps its rank, as `ranked` shows. */
export const Resume: Story = {
  name: 'useGame2048 to resume a game',
  parameters: sourceOf(resumeSource),
  render: () => <ResumableGame />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await press(root, 'left', 'down')
    const grid = gridIn(root)
    await click(root, 'Put aside')
    await click(root, 'Load')
    await expect(canvas.getByText('This game is not ranked.')).toBeVisible()
    await click(root, 'Resume')
    await expect(canvas.getByText('This game is ranked.')).toBeVisible()
    await expect(gridIn(root)).toEqual(grid)
  }),
}

/** `apply` plays a power-up with no picking, and `end` lets the player retire. */
export const ApplyAndEnd: Story = {
  name: 'useGame2048 to apply and end',
  parameters: sourceOf(ownActionsSource),
  render: () => <GameWithOwnActions />,
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Remove the lowest tile (3)')
    await expect(tilesIn(root)).toHaveLength(7)
    await click(root, 'Give up')
    await expect(partIn(root, 'overlay')).toHaveTextContent('Game over')
  }),
}

/** Only the components that call it render each second. The first move starts the clock. */
export const UseClock: Story = {
  name: 'useClock',
  parameters: sourceOf(timeBarSource),
  render: () => <TimedGame />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await expect(canvas.getByText('30 seconds left')).toBeVisible()
    await press(root, 'left', 'right')
    await expect(await canvas.findByText(/^2\d seconds left$/, {}, SOLVER_WAIT)).toBeVisible()
  }),
}

/** The solver's move, on request. It is `null` again as soon as the board changes. */
export const UseHint: Story = {
  name: 'useHint',
  parameters: sourceOf(coachSource),
  render: () => <CoachedGame />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await click(root, 'Ask the coach')
    const button = await canvas.findByRole('button', { name: /^Play / }, SOLVER_WAIT)
    const hint = button.textContent.replace('Play ', '') as Direction
    await userEvent.click(button)
    await expectBoard(root, after({ seed: 'hooks' }, hint))
    await expect(button).toHaveTextContent('Ask the coach')
  }),
}

/** Every legal move, best first. The list follows the board. */
export const UseAdvice: Story = {
  name: 'useAdvice',
  parameters: sourceOf(ratedMovesSource),
  render: () => <AdvisedGame />,
  play: check(async ({ canvas }) => {
    const reason = /^down: .* misses the chance to line up 256 and 256/
    await expect(await canvas.findByText(reason, {}, SOLVER_WAIT)).toBeVisible()
  }),
}

/** The solver plays until it is stopped, the game ends or the player moves. */
export const UseAutoplay: Story = {
  name: 'useAutoplay',
  parameters: sourceOf(throttleSource),
  render: () => <WatchedGame />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await click(root, 'Watch')
    await waitFor(() => expect(tilesIn(root)).toContain(32), SOLVER_WAIT)
    await click(root, 'Pause')
    await expect(canvas.getByRole('button', { name: 'Watch' })).toBeVisible()
  }),
}

/** Play a little first. It gives each move beside the solver's choice, with progress while it works. */
export const UseReview: Story = {
  name: 'useReview',
  parameters: sourceOf(accuracySource),
  render: () => <ReviewedGame />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await press(root, 'left', 'down', 'right')
    await click(root, 'Rate my game')
    await expect(
      await canvas.findByText(/^Accuracy: \d+%. Blunders: \d.$/, {}, SOLVER_WAIT),
    ).toBeVisible()
  }),
}
