import { Board2048, DirectionPad } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { gameArgTypes } from './support/arg-types'
import { check } from './support/checks'
import { after, boardIn, click, expectBoard, press, swipeLeft } from './support/playing'
import { OPENING } from './support/positions'

/** The props that say where the game listens, and what the player may do. */
const meta = {
  title: 'Reference/Input',
  component: Board2048,
  tags: ['gallery'],
  args: OPENING,
  argTypes: gameArgTypes,
} satisfies Meta<typeof Board2048>
export default meta
type Story = StoryObj<typeof meta>

/** The default: the page keeps its keys until the focus is on the game. */
export const KeyboardFocus: Story = {
  name: 'keyboard="focus"',
  args: { keyboard: 'focus' },
  play: check(async ({ canvasElement: root, userEvent }) => {
    await userEvent.keyboard('{ArrowUp}')
    await expectBoard(root, after(OPENING))
    await press(root, 'left')
    await expectBoard(root, after(OPENING, 'left'))
  }),
}

/**
 * Keys work anywhere on the page. They yield to fields, to widgets that use arrows and to open
 * modals, and rest while the board is off screen.
 */
export const KeyboardGlobal: Story = {
  name: 'keyboard="global"',
  args: { keyboard: 'global' },
  parameters: { takesKeys: true },
  render: (args) => (
    <Board2048 {...args}>
      <input aria-label="Message" placeholder="Typing here moves nothing" style={{ flex: 1 }} />
    </Board2048>
  ),
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await userEvent.type(canvas.getByRole('textbox'), '{ArrowUp}')
    await userEvent.click(root.ownerDocument.body)
    await userEvent.keyboard('{ArrowLeft}')
    await expectBoard(root, after(OPENING, 'left'))
  }),
}

/** No key is heard. Swipes and buttons still work, so add a `DirectionPad`. */
export const KeyboardOff: Story = {
  name: 'keyboard="off"',
  args: { keyboard: 'off' },
  render: (args) => (
    <Board2048 {...args}>
      <DirectionPad />
    </Board2048>
  ),
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'up')
    await click(root, 'Move left')
    await expectBoard(root, after(OPENING, 'left'))
  }),
}

/**
 * Each list of `KeyboardEvent.code`s replaces that command's keys, and `[]` turns it off. Here
 * H, J, K and L move, and R does nothing. The spoken instructions follow.
 */
export const Keys: Story = {
  name: 'keys',
  args: { keys: { left: ['KeyH'], down: ['KeyJ'], up: ['KeyK'], right: ['KeyL'], restart: [] } },
  play: check(async ({ canvasElement: root, userEvent }) => {
    await press(root, 'up')
    await userEvent.keyboard('hkr')
    await expectBoard(root, after(OPENING, 'left', 'up'))
  }),
}

/** The board takes the focus when it mounts, without scrolling the page. */
export const AutoFocus: Story = {
  name: 'autoFocus',
  args: { autoFocus: true },
  parameters: { takesKeys: true },
  play: check(async ({ canvasElement: root, userEvent }) => {
    await expect(boardIn(root)).toHaveFocus()
    await userEvent.keyboard('{ArrowLeft}')
    await expectBoard(root, after(OPENING, 'left'))
  }),
}

/** Every move is final. New game can still be taken back, until the next move. */
export const AllowUndo: Story = {
  name: 'allowUndo',
  args: { allowUndo: false },
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await press(root, 'left')
    await userEvent.keyboard('u')
    await expectBoard(root, after(OPENING, 'left'))
    await expect(canvas.queryByRole('button', { name: 'Undo' })).toBeNull()
  }),
}

/** One game only: New game, Try again and the R key are gone. */
export const AllowRestart: Story = {
  name: 'allowRestart',
  args: { allowRestart: false },
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await press(root, 'left')
    await userEvent.keyboard('r')
    await expectBoard(root, after(OPENING, 'left'))
    await expect(canvas.queryByRole('button', { name: 'New game' })).toBeNull()
  }),
}

/** A board to look at. A finger on it scrolls the page, and `useGame2048` can still move it. */
export const ReadOnly: Story = {
  name: 'readOnly',
  args: { readOnly: true },
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'up')
    await swipeLeft(root)
    await expectBoard(root, after(OPENING))
  }),
}
