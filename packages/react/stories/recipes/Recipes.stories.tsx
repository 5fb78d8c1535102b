import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, spyOn, waitFor } from 'storybook/test'
import { check } from '../support/checks'
import { OwnPage } from '../support/OwnPage'
import { sourceOf } from '../support/parameters'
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
} from '../support/playing'
import { Account } from './Account'
import accountSource from './Account.tsx?raw'
import compiledTailwind from './app.css?inline'
import tailwindStyles from './app.css?raw'
import { DailyPuzzle } from './DailyPuzzle'
import dailySource from './DailyPuzzle.tsx?raw'
import dialogStyles from './game-dialog.css?raw'
import { GameDialog } from './GameDialog'
import dialogSource from './GameDialog.tsx?raw'
import { Level } from './Level'
import levelSource from './Level.tsx?raw'
import { NotFound } from './NotFound'
import notFoundSource from './NotFound.tsx?raw'
import { ReduxGame } from './ReduxGame'
import reduxSource from './ReduxGame.tsx?raw'
import { Sound } from './Sound'
import soundSource from './Sound.tsx?raw'
import { Sprint } from './Sprint'
import sprintSource from './Sprint.tsx?raw'
import { SubmitScore } from './SubmitScore'
import submitSource from './SubmitScore.tsx?raw'
import { Tailwind } from './Tailwind'
import tailwindSource from './Tailwind.tsx?raw'

/** Whole examples to copy. **Show code** gives the file that runs above it. */
const meta = {
  title: 'Recipes',
  tags: ['gallery'],
} satisfies Meta
export default meta
type Story = StoryObj<typeof meta>

/** The game is all that this page has to offer, so its keys are global: no click is needed. */
export const NotFoundPage: Story = {
  name: '404 Page',
  parameters: { ...sourceOf(notFoundSource), takesKeys: true },
  render: () => <NotFound home="./" />,
  play: check(async ({ canvasElement: root, userEvent }) => {
    await userEvent.keyboard('{ArrowLeft}')
    await expectScore(root, 8)
    await userEvent.keyboard('u')
    await expectScore(root, 0)
  }),
}

/** The store owns the game. The board proposes changes, and any other action may make them too. */
export const Redux: Story = {
  name: 'Redux-Controlled Board',
  parameters: sourceOf(reduxSource),
  render: () => <ReduxGame />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await press(root, 'left', 'up')
    await click(root, 'Dispatch a move down')
    await expectBoard(root, after({ seed: 'redux' }, 'left', 'up', 'down'))
    await expect(canvas.getByText('Moves in the store: 3')).toBeVisible()
  }),
}

/** The date is the seed, and the save keeps a reload from being a second try. */
export const Daily: Story = {
  name: 'Daily Puzzle',
  parameters: sourceOf(dailySource),
  render: () => <DailyPuzzle />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    const seed = canvas.getByText(/^\d{4}-\d\d-\d\d$/).textContent
    await press(root, 'left', 'down', 'right')
    await userEvent.keyboard('ur')
    await expectBoard(root, after({ seed }, 'left', 'down', 'right'))
    await expect(canvas.queryByRole('button')).toBeNull()
  }),
}

/**
 * Move left to end this game. The form sends the game code and no score, so a server can replay
 * it. That proves a legal game, not an unaided one.
 */
export const SubmitScoreOverlay: Story = {
  name: 'Submit-Score Overlay',
  parameters: sourceOf(submitSource),
  render: () => <SubmitScore />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await press(root, 'left')
    await userEvent.type(canvas.getByRole('textbox'), 'Player one{Enter}')
    await expect(await canvas.findByText('Player one: 6836 points.')).toBeInTheDocument()
  }),
}

/**
 * Play, switch account and come back, or take the server down. Play never waits for a write, and
 * the last state is always the one that is saved. This stand-in forgets when the page reloads.
 */
export const SaveToAnAccount: Story = {
  name: 'Save to an Account',
  parameters: sourceOf(accountSource),
  render: () => <Account />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    const wait = { timeout: 15_000 }
    await waitFor(() => expect(tilesIn(root)).toHaveLength(2), wait)
    await userEvent.click(canvas.getByRole('checkbox'))
    await press(root, 'left', 'down', 'right')
    await canvas.findByText(/^Not saved/, {}, wait)
    await userEvent.click(canvas.getByRole('checkbox'))
    await press(root, 'up', 'left', 'down')
    await canvas.findByText('Saved.', {}, wait)
    const saved = gridIn(root)

    await click(root, 'Account A: switch')
    await canvas.findByText('Loading…')
    await waitFor(() => expect(tilesIn(root)).toHaveLength(2), wait)
    await click(root, 'Account B: switch')
    await waitFor(() => expect(gridIn(root)).toEqual(saved), wait)
  }),
}

/** Merge some tiles with the sound up. A phone buzzes too, if its browser can. No file is loaded. */
export const SoundAndHaptics: Story = {
  name: 'Sound and Haptics',
  parameters: sourceOf(soundSource),
  render: () => <Sound />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    const tone = spyOn(OscillatorNode.prototype, 'start')
    const buzz = spyOn(navigator, 'vibrate').mockReturnValue(true)
    await press(root, 'left', 'down', 'right', 'up')
    await expect(tone).toHaveBeenCalled()
    await expect(buzz).toHaveBeenCalledWith([12])

    tone.mockClear()
    await userEvent.click(canvas.getByRole('checkbox'))
    await press(root, 'left', 'down', 'right', 'up')
    await expect(tone).not.toHaveBeenCalled()
  }),
}

/** `asChild` gives the game's actions to your buttons, and `apiRef` hands the board the keys. */
export const InADialog: Story = {
  name: 'In a Dialog',
  parameters: sourceOf(dialogSource, { name: 'game-dialog.css', code: dialogStyles }),
  render: () => <GameDialog />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await click(root, 'Take a break')
    await expect(boardIn(root)).toHaveFocus()
    const start = gridIn(root)
    await userEvent.keyboard('{ArrowLeft}{ArrowRight}')
    await expect(gridIn(root)).not.toEqual(start)
    await click(root, 'Oops')
    await click(root, 'Oops')
    await expect(gridIn(root)).toEqual(start)
    await expect(canvas.getByText('Again')).toHaveStyle({ backgroundColor: '#0f766e' })
  }),
}

/** Utilities work on every part, and the `.dark` class decides the colours: the toolbar sets it here. */
export const WithTailwind: Story = {
  name: 'Tailwind',
  tags: ['colours'],
  parameters: {
    ...sourceOf(tailwindSource, { name: 'app.css', code: tailwindStyles }),
    layout: 'fullscreen',
    // Tailwind's reset would restyle the rest of a docs page.
    frameHeight: 570,
  },
  render: (_, { globals }) => (
    <OwnPage css={compiledTailwind}>
      <div className={globals.scheme}>
        <Tailwind />
      </div>
    </OwnPage>
  ),
  play: check(async ({ canvasElement: root, globals }) => {
    await expect(partIn(root, 'root')).toHaveStyle({ display: 'grid', maxWidth: '384px' })
    await expect(getComputedStyle(boardIn(root)).colorScheme).toBe(globals.scheme)
  }),
}

/**
 * The server deals the seed, times the round, and replays the game code to find the score. No code
 * proves a time limit, so the server's clock is the one that counts.
 */
export const SixtySecondSprint: Story = {
  name: '60-Second Sprint',
  parameters: sourceOf(sprintSource),
  render: () => <Sprint />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await userEvent.dblClick(canvas.getByRole('button', { name: 'Start a sprint' }))
    await waitFor(() => expect(tilesIn(root)).toHaveLength(2))
    await expect(boardIn(root)).toHaveFocus()
    for (let round = 0; round < 4; round++) await press(root, 'left', 'down', 'right')
    await click(root, 'Finish now')
    const score = partIn(root, 'score')!.textContent
    await expect(await canvas.findByText(`The server counts ${score} points.`)).toBeVisible()
  }),
}

/** A start position, a target and a move limit make a puzzle. This one can be done in 7 moves. */
export const PuzzleLevel: Story = {
  name: 'A Level',
  parameters: sourceOf(levelSource),
  render: () => <Level />,
  play: check(async ({ canvasElement: root, userEvent }) => {
    await press(root, 'left', 'up', 'up', 'left', 'down', 'left', 'up')
    await userEvent.keyboard('{Enter}')
    await press(root, 'down', 'right', 'up')
    await expect(partIn(root, 'overlay')).toHaveTextContent(/Level complete!.*7 moves. Par is 7/)
  }),
}
