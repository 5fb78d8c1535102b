import { deserialize, serialize } from '@2048/react/core'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { sourceOf } from '../support/parameters'
import { after, click, expectBoard, expectScore, press } from '../support/playing'
import { NEARLY_LOST } from '../support/positions'
import { forgetSaves } from '../support/storage'
import { DailyPuzzle } from './DailyPuzzle'
import dailySource from './DailyPuzzle.tsx?raw'
import { NotFound } from './NotFound'
import notFoundSource from './NotFound.tsx?raw'
import { ReduxGame } from './ReduxGame'
import reduxSource from './ReduxGame.tsx?raw'
import { SubmitScore } from './SubmitScore'
import submitSource from './SubmitScore.tsx?raw'

/** Whole examples to copy. The source below each is the file that runs above it. */
const meta = {
  title: 'Recipes',
  tags: ['gallery'],
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
} satisfies Meta
export default meta
type Story = StoryObj<typeof meta>

/** The game is all that this page has to offer, so its keys are global: no click is needed. */
export const NotFoundPage: Story = {
  name: '404 Page',
  parameters: { ...sourceOf(notFoundSource), takesKeys: true },
  render: () => <NotFound home="./" />,
  async play({ canvasElement: root, userEvent }) {
    await userEvent.keyboard('{ArrowLeft}')
    await expectScore(root, 8)
    await userEvent.keyboard('u')
    await expectScore(root, 0)
  },
}

/** The store owns the game. The board proposes changes, and any other action may make them too. */
export const Redux: Story = {
  name: 'Redux-Controlled Board',
  parameters: sourceOf(reduxSource),
  render: () => <ReduxGame />,
  async play({ canvas, canvasElement: root }) {
    await press(root, 'left', 'up')
    await click(root, 'Dispatch a move down')
    await expectBoard(root, after({ seed: 'redux' }, 'left', 'up', 'down'))
    await expect(canvas.getByText('Moves in the store: 3')).toBeVisible()
  },
}

/** The date is the seed, and the save keeps a reload from being a second try. */
export const Daily: Story = {
  name: 'Daily Puzzle',
  parameters: sourceOf(dailySource),
  render: () => <DailyPuzzle />,
  beforeEach({ viewMode }) {
    // The play function needs the day's opening position.
    if (viewMode !== 'docs') forgetSaves('puzzle-of-the-day')
  },
  async play({ canvas, canvasElement: root, userEvent }) {
    const seed = canvas.getByText(/^\d{4}-\d\d-\d\d$/).textContent
    await press(root, 'left', 'down', 'right')
    await userEvent.keyboard('ur')
    await expectBoard(root, after({ seed }, 'left', 'down', 'right'))
    await expect(canvas.queryByRole('button')).toBeNull()
  },
}

/**
 * Move left to end this game. The form sends the game code and no score, so a server can replay
 * it. That proves a legal game, not an unaided one.
 */
export const SubmitScoreOverlay: StoryObj<typeof SubmitScore> = {
  name: 'Submit-Score Overlay',
  args: { options: NEARLY_LOST, send: fn(async () => {}) },
  parameters: sourceOf(submitSource),
  render: (args) => <SubmitScore {...args} />,
  async play({ args, canvas, canvasElement: root, userEvent }) {
    await press(root, 'left')
    await userEvent.type(canvas.getByRole('textbox'), 'Player one{Enter}')
    await canvas.findByText('Score sent.')
    const code = serialize(after(NEARLY_LOST, 'left'))
    await expect(args.send).toHaveBeenCalledWith({ name: 'Player one', code })
    await expect(deserialize(code, { expect: NEARLY_LOST })).toMatchObject({
      value: { over: true },
    })
  },
}
