import {
  Board,
  Game2048,
  KeepPlayingButton,
  RedoButton,
  RestartButton,
  RestoreButton,
  UndoButton,
} from '@2048/react'
import { HintButton } from '@2048/react/solver'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { after, click, expectBoard, expectSpoken, press } from '../support/playing'
import { NEARLY_WON, OPENING } from '../support/positions'

/**
 * The buttons that `Controls` and `Overlay` are made of, for a layout of your own. One that cannot
 * act has `aria-disabled`, and stays focusable. Children replace a button's text or icon.
 */
const meta = {
  title: 'Parts/Buttons',
  component: UndoButton,
  tags: ['gallery'],
  argTypes: {
    ...ofElement('button', "Replaces the button's content."),
    asChild: { control: false },
  },
} satisfies Meta<typeof UndoButton>
export default meta
type Story = StoryObj<typeof meta>

/** Takes back a turn or, right after a restart, brings the replaced game back. */
export const Undo: Story = {
  name: 'UndoButton',
  render: (args) => (
    <Game2048 {...OPENING}>
      <Board />
      <UndoButton {...args} />
    </Game2048>
  ),
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left', 'up')
    await click(root, 'Undo')
    await expectBoard(root, after(OPENING, 'left'))
  }),
}

/** Move, press U, and this plays the move again. */
export const Redo: Story = {
  name: 'RedoButton',
  render: (args) => (
    <Game2048 {...OPENING}>
      <Board />
      <RedoButton {...args} />
    </Game2048>
  ),
  play: check(async ({ canvasElement: root, userEvent }) => {
    await press(root, 'left')
    await userEvent.keyboard('u')
    await click(root, 'Redo')
    await expectBoard(root, after(OPENING, 'left'))
  }),
}

/** Deals a new game, and asks no question. */
export const Restart: Story = {
  name: 'RestartButton',
  render: (args) => (
    <Game2048 {...OPENING}>
      <Board />
      <RestartButton {...args} />
    </Game2048>
  ),
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left')
    await click(root, 'New game')
    await expectBoard(root, after(OPENING))
  }),
}

/** Move, press R and move again. The replaced game can be restored for 20 moves. */
export const Restore: Story = {
  name: 'RestoreButton',
  render: (args) => (
    <Game2048 {...OPENING}>
      <Board />
      <RestoreButton {...args} />
    </Game2048>
  ),
  play: check(async ({ canvasElement: root, userEvent }) => {
    await press(root, 'left', 'up')
    await userEvent.keyboard('r{ArrowRight}')
    await click(root, 'Restore last game')
    await expectBoard(root, after(OPENING, 'left', 'up'))
  }),
}

/** Move left to win. Moves are then dropped until this is pressed. */
export const KeepPlaying: Story = {
  name: 'KeepPlayingButton',
  render: (args) => (
    <Game2048 {...NEARLY_WON}>
      <Board />
      <KeepPlayingButton {...args} />
    </Game2048>
  ),
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left', 'right')
    await click(root, 'Keep playing')
    await press(root, 'up')
    await expectBoard(root, after(NEARLY_WON, 'left', 'up'))
  }),
}

/** Every button, the solver's too, can hand its job to your own, which keeps its look and content. */
export const AsChild: Story = {
  name: 'asChild',
  render: (args) => (
    <Game2048 {...OPENING}>
      <Board />
      <UndoButton {...args} asChild>
        <button>Oops</button>
      </UndoButton>
      <HintButton asChild>
        <button>Help me</button>
      </HintButton>
    </Game2048>
  ),
  argTypes: { children: { control: false } },
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left')
    await click(root, 'Oops')
    await expectBoard(root, after(OPENING))
    await click(root, 'Help me')
    await expectSpoken(root, 'Hint: move')
  }),
}
